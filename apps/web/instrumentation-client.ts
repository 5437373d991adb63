// Next runs this before React takes the page over.
import { surviveTranslation } from "./i18n/translated-text";

surviveTranslation();
