import type { ReactNode } from "react";

/** In a paragraph's message, `<b>`, `<r>` and `<o>` are marks. */
export interface RuleSection {
  id: string;
  title: string;
  paragraphs: ReactNode[];
}

interface Props {
  sections: RuleSection[];
  /** Pictures and tables, by the section that they follow. */
  illustrations?: Record<string, ReactNode>;
}

const MARK = "mr-1 rounded px-1.5 py-0.5 text-xs font-bold whitespace-nowrap";

export const RULE_MARKS = {
  b: (text: ReactNode): ReactNode => <strong className="text-candle">{text}</strong>,
  r: (text: ReactNode): ReactNode => <span className={`${MARK} bg-blood text-white`}>{text}</span>,
  o: (text: ReactNode): ReactNode => <span className={`${MARK} bg-candle text-ink`}>{text}</span>,
};

export function RulesText({ sections, illustrations = {} }: Props): ReactNode {
  return (
    <>
      <nav className="flex flex-wrap gap-x-3">
        {sections.map(({ id, title }) => (
          <a key={id} href={`#${id}`} className="link min-w-11 py-2.5 text-center">
            {title}
          </a>
        ))}
      </nav>
      {sections.map(({ id, title, paragraphs }) => (
        <section
          key={id}
          id={id}
          className="flex flex-col gap-3 border-t border-line/70 pt-5 leading-relaxed"
        >
          <h2 className="text-2xl">{title}</h2>
          {paragraphs.map((paragraph, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: the paragraphs never move
            <p key={index}>{paragraph}</p>
          ))}
          {illustrations[id]}
        </section>
      ))}
    </>
  );
}
