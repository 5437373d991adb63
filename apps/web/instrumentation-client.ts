// Next runs this before React takes the page over.
import { followUpgrades } from "./features/offline/upgrade";
import { surviveTranslation } from "./i18n/translated-text";

surviveTranslation();
if (process.env.NODE_ENV === "production") followUpgrades();
