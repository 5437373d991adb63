import { titled } from "@/i18n/titled";

export { RulesPage as default } from "@/features/bloody-inn/reference/RulesPage";
export const generateMetadata = titled("bloodyInnRules");
