import { servePasses } from "@nlp/plumbing/node";
import { countDistinct, fillTable, moveEntries, tallyGroups } from "../counts/sort-passes.js";

servePasses([tallyGroups, moveEntries, countDistinct, fillTable]);
