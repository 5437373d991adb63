export { FinaleStage } from "./FinaleStage";
export { StepStage } from "./StepStage";
