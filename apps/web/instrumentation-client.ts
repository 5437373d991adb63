// Next runs this before React takes the page over.
import { stopIfTooOld } from "./device/browser-floor";
import { addPolyfills } from "./device/polyfills";
import { followUpgrades } from "./features/offline/upgrade";
import { surviveTranslation } from "./i18n/translated-text";

stopIfTooOld();
addPolyfills();
surviveTranslation();
if (process.env.NODE_ENV === "production") followUpgrades();
