export { decide as default } from "@nightkeeper/bots";
