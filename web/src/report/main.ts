// report.html: its data are in the page.
import { el } from "../dom";
import { type NetworkReport, networkReport } from "./network";
import { type PathwayReport, pathwayReport } from "./pathways";

const data: NetworkReport | PathwayReport = JSON.parse(document.getElementById("data")?.textContent ?? "");
document.body.append(el("main", {}, data.kind === "network" ? networkReport(data) : pathwayReport(data)));
