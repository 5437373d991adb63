import { titled } from "@/i18n/titled";

export { RulesPage as default } from "@/features/last-night/reference/RulesPage";
export const generateMetadata = titled("lastNightRules");
