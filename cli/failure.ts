export { Failure } from "./shell.ts";
