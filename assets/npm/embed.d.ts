/** These are the attributes of <fritz-game>. Positions and moves are written in Fritz's notation. */
export interface FritzGameAttributes {
  game?: "fritz" | "short" | "yatzy";
  /** The game starts from this position. */
  position?: string;
  /** These are two names with a comma between them. */
  names?: string;
  /** These faces will be thrown, as in "66621 45; 55512". */
  dice?: string;
  /** The computer plays the second player at this level. Only Yatzy Duel has the gambler. */
  opponent?: "beginner" | "casual" | "strong" | "expert" | "gambler";
  /** These are the second player's moves, with ";" between them. */
  script?: string;
  /** The game stops after this many turns. */
  turns?: number | string;
  /** These are both players' moves with captions, for the reader to step through. */
  example?: string;
  /** A goal, such as "opens 5", "best" or "solution", makes the element an exercise. */
  goal?: string;
  /** These words stand above the sheet. */
  task?: string;
  /** These words follow a right try. */
  right?: string;
  /** These words follow a wrong try. */
  wrong?: string;
  /** These words answer particular mistakes, as in "any roll: Not yet. | mark pair: Look again." */
  mistakes?: string;
  /** These are the reader's moves in your solution, with ";" between them. */
  solution?: string;
  /** No buttons with ready-made moves are offered. */
  "hide-choices"?: boolean;
  /** The element accepts no move. */
  readonly?: boolean;
  /** A diagram or an example takes less room. */
  compact?: boolean;
  /** Without a theme, the element follows its page. With "auto" it follows the reader's system. */
  theme?: "light" | "dark" | "auto";
  /** The game is kept in localStorage under this key. */
  "storage-key"?: string;
}

/** These are the element's events. Each of them bubbles, and crosses shadow roots. */
export interface FritzGameEventMap {
  "fritz-ready": CustomEvent<{ position: string; solved: boolean }>;
  "fritz-move": CustomEvent<{ position: string }>;
  "fritz-shown": CustomEvent<{ position: string }>;
  "fritz-solved": CustomEvent<{ position: string }>;
  "fritz-over": CustomEvent<{ position: string; winner: 1 | 2 | null }>;
  "fritz-error": CustomEvent<{ attribute: string | null; message: string }>;
  "fritz-warning": CustomEvent<{ attribute: string; message: string }>;
}

export interface FritzGameElement extends HTMLElement {
  /** This is the position in sight. Setting another one starts a game there. */
  position: string;
  /** Starts again from the attributes. */
  reset(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "fritz-game": FritzGameElement;
  }
  interface GlobalEventHandlersEventMap extends FritzGameEventMap {}
}
