import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { LANGUAGE_NAMES, type Locale } from "@/i18n/locales";
import { Button } from "@/ui/Button";
import { Choice } from "@/ui/Choice";
import { DownloadButton } from "@/ui/DownloadButton";
import { PICTURE_SIZES, type PictureOf, picturePath } from "./picture-path";

const LANGUAGES: Locale[] = ["ko", "en"];

interface Props {
  of: PictureOf;
  night: string;
  /** Changes with what the picture shows, so that it is fetched again. */
  version: number;
  /** Is given the language that the picture is in. */
  children?(language: Locale): ReactNode;
}

/** The night as a picture for a group chat, in either language. */
export function NightPicture({ of, night, version, children }: Props): ReactNode {
  const t = useTranslations("night.picture");
  const own = useLocale();
  const [language, setLanguage] = useState(own);
  const [file, setFile] = useState<File>();
  const path = `${picturePath(of, language, "tall")}&v=${version}`;
  const fileName = `nightkeeper-${night}.png`;
  const fetchFile = async (): Promise<File> => {
    const response = await fetch(path);
    if (!response.ok) throw new Error(`The picture's status is ${response.status}`);
    return new File([await response.blob()], fileName, { type: "image/png" });
  };
  // A phone opens its share sheet only at once after a tap, so the file is fetched before. Plain HTTP has no such sheet.
  const readyToSend = (): void => {
    if ("canShare" in navigator)
      fetchFile().then(
        (fetched) => setFile(navigator.canShare({ files: [fetched] }) ? fetched : undefined),
        () => {},
      );
  };
  return (
    <section className="flex flex-col gap-2">
      {/* biome-ignore lint/performance/noImgElement: it is drawn to be saved as it is */}
      <img
        src={path}
        alt={t("alt")}
        {...PICTURE_SIZES.tall}
        onLoad={readyToSend}
        className="mx-auto w-full max-w-[min(100%,52vh)] rounded-xl bg-panel shadow-lg shadow-black"
      />
      <Choice
        legend={t("language")}
        hideLegend
        options={LANGUAGES.map((value) => ({
          value,
          label: <span lang={value}>{LANGUAGE_NAMES[value]}</span>,
        }))}
        value={language}
        onChange={(chosen) => {
          if (chosen !== language) setFile(undefined);
          setLanguage(chosen);
        }}
      />
      <DownloadButton fileName={fileName} contents={fetchFile}>
        {t("save")}
      </DownloadButton>
      {children?.(language)}
      {file && (
        <Button look="main" icon="share" onClick={() => navigator.share({ files: [file] }).catch(() => {})}>
          {t("send")}
        </Button>
      )}
    </section>
  );
}
