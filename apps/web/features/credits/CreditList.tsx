import type { ReactNode } from "react";

export interface Credit {
  name: string;
  home?: string;
  text: string;
  licence?: { name: string; href: string };
}

const LINK = "link inline-flex min-h-11 items-center";

export function CreditList({ title, credits }: { title: string; credits: Credit[] }): ReactNode {
  return (
    <section className="flex flex-col gap-2">
      <h2 className="text-2xl">{title}</h2>
      <ul className="panel divide-y divide-line/70">
        {credits.map(({ name, home, text, licence }) => (
          <li key={name} className="px-4 pt-1 pb-3">
            <div className="flex min-h-11 flex-wrap items-center justify-between gap-x-4">
              <h3 className="font-semibold">
                {home ? (
                  <a href={home} className={LINK}>
                    {name}
                  </a>
                ) : (
                  name
                )}
              </h3>
              {licence && (
                <a href={licence.href} className={`${LINK} text-sm`}>
                  {licence.name}
                </a>
              )}
            </div>
            <p className="text-muted">{text}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
