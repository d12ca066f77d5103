import { importProfile, SearchService } from "@arcade/play/race";
import { keeper } from "../../common/profile.js";
import { startThread } from "./board/threads.js";

/** An import replays each run, and so needs Racetrack's engine, which the page of records otherwise does without. */
export async function importRecords(text: string, onProgress: (done: number, total: number) => void): Promise<string> {
  const searches = new SearchService(startThread);
  try {
    return await importProfile(keeper, text, searches, onProgress);
  } finally {
    searches.close();
  }
}
