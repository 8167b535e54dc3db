import type { SaveStorage } from "../../app/options.js";
import { memoryStorage } from "../../saves/memory-storage.js";
import { mayStandFor } from "../recording/crossed-out.js";
import type { Recording, StorageAnswer } from "../recording/recording.js";

/** Passes calls on to `real`, and notes each answer that does not follow from the game's own earlier calls. */
export function recordStorage(real: SaveStorage, note: (answer: StorageAnswer) => void): SaveStorage {
  const expected = memoryStorage();
  return byTurns((key, turn, call, isRead) => {
    try {
      const answer = call(real);
      if (!isRead) {
        call(expected);
        return answer;
      }
      const text = answer ?? null;
      if (text !== null && typeof text !== "string") note([key, turn, false]);
      else if (text !== (call(expected) ?? null)) {
        note([key, turn, text]);
        put(expected, key, text);
      }
      return answer;
    } catch (thrown) {
      note([key, turn, false]);
      throw thrown;
    }
  });
}

/** Storage in memory that answers as the recorded one did. */
export function replayStorage({ storage: answers = [], masked }: Recording): SaveStorage {
  const memory = memoryStorage();
  const texts = new Map(answers.map(([key, turn, text]) => [`${turn} ${key}`, text]));
  const keys = new Set(answers.map(([key]) => key));
  return byTurns((key, turn, call) => {
    const written = masked && !keys.has(key) ? [...keys].find((other) => mayStandFor(other, key)) : key;
    const text = texts.get(`${turn} ${written ?? key}`);
    if (text === false) throw new Error("so it was in the recording");
    if (text !== undefined) put(memory, key, text);
    return call(memory);
  });
}

type Handler = (key: string, turn: number, call: (storage: SaveStorage) => unknown, isRead: boolean) => unknown;

/** Numbers the calls for each key from 1. Unlike frames, those numbers also order the calls between two frames. */
function byTurns(handle: Handler): SaveStorage {
  const turns = new Map<string, number>();
  const next = (key: string): number => {
    const turn = (turns.get(key) ?? 0) + 1;
    turns.set(key, turn);
    return turn;
  };
  return {
    getItem: (key) => handle(key, next(key), (storage) => storage.getItem(key), true) as string | null,
    setItem: (key, text) => handle(key, next(key), (storage) => storage.setItem(key, text), false),
    removeItem: (key) => handle(key, next(key), (storage) => storage.removeItem(key), false),
  };
}

function put(storage: SaveStorage, key: string, text: string | null): void {
  if (text === null) storage.removeItem(key);
  else storage.setItem(key, text);
}
