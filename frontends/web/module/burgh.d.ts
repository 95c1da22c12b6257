// The types and the reference of the module.
// SPDX-License-Identifier: GPL-3.0-or-later

/** Starts an engine from burgh.wasm, which by default lies beside the module. */
export function load(wasm?: URL | BufferSource): Promise<Burgh>;

/** Bad input or a refused command, in the program's own words. The call has changed nothing. */
export class BurghError extends Error {}

/** A whole number from 0 to 2^64 - 1. */
export type Seed = number | bigint | string;
export type Bytes = Blob | BufferSource;

export interface Burgh {
  readonly version: string;
  readonly terrains: string[];
  readonly levels: string[];
  readonly disasters: string[];
  readonly overlays: Overlay[];
  readonly scenarios: Scenario[];
  /** A new map; by default an easy 120x100 river. */
  create(map?: NewMap): City;
  /** A classic city, a save or a scenario, known by its content. `name` is the file's. */
  open(bytes: Bytes, name: string, options?: OpenOptions): Promise<City>;
  /** A built-in scenario. */
  start(name: string, options?: OpenOptions): Promise<City>;
  /** Keep one for each canvas. */
  createView(): View;
  /** A typical sight of a kind of building or tile, at 16 pixels a tile. */
  icon(kind: string): Picture;
}

export interface Overlay {
  name: string;
  title: string;
  /** Words for the ramp's two ends. */
  low: string;
  high: string;
  /** Red, green, blue and alpha of each step, lowest first. */
  ramp: Uint8Array;
}

export interface Scenario {
  name: string;
  title: string;
  description: string;
  hasGoal: boolean;
  /** The classic file that holds its map, which must be given in `files`. */
  needs: string | null;
}

export interface NewMap {
  name?: string;
  /** Such as "120x100". */
  size?: string;
  terrain?: string;
  level?: string;
  mapSeed?: Seed;
  seed?: Seed;
}

export interface OpenOptions {
  /** Replaces the seed of the save or the scenario. */
  seed?: Seed;
  /** Count and skip a refused command of the timeline, rather than throw. */
  keepGoing?: boolean;
  /** Files that a scenario may start from, by name. */
  files?: Record<string, Bytes>;
}

export interface City {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  /** Simulates the sum of these. Throws if a command of the timeline is refused. */
  step(length: { years?: number; months?: number; cycles?: number; phases?: number }): void;
  /** Simulates to the end of the scenario, if there is one. */
  finish(): void;
  /**
   * For animation frames: simulates what falls due in `elapsed` milliseconds, and drops what does not fit
   * in `budget` milliseconds. Returns true when it has stopped at the scenario's end; play may go on.
   */
  advance(elapsed: number, phasesASecond: number, budget?: number): boolean;
  /** Does a command, such as "build road 4,4 20,4", or throws. */
  do(command: string): Outcome;
  /** What `do` would do now. Throws only for text that is no command. */
  plan(command: string): Outcome;
  /** The price of one building or tile, and the tiles along its side. */
  price(kind: string): { price: number; side: number };
  /** Hands the city to the built-in mayor, or takes it back. */
  setMayor(inOffice: boolean): void;
  statistics(): Statistics;
  /** The state hash, 16 hexadecimal digits. */
  hash(): string;
  /** Takes the events that are waiting, oldest first. */
  events(): CityEvent[];
  /** What stands on a tile. */
  query(x: number, y: number): Site;
  /** The mean place of its buildings, or the middle of an empty map. */
  centre(): Place;
  progress(): Progress;
  /** A .burgh file of the city as it is at the call. */
  save(): Promise<Uint8Array<ArrayBuffer>>;
  /** Frees its memory, which nothing else does. */
  close(): void;
}

export interface Place {
  x: number;
  y: number;
}

export interface Rectangle extends Place {
  width: number;
  height: number;
}

export interface Outcome {
  ok: boolean;
  cost: number;
  /** That change. */
  tiles: number;
  skipped: number;
  /** Why it is refused, and the tile at fault. */
  reason: string | null;
  at: Place | null;
}

type Column =
  | "cycle" | "population" | "residential" | "commercial" | "industrial" | "funds" | "score" | "crime"
  | "pollution" | "land_value" | "traffic" | "powered_zones" | "unpowered_zones" | "roads" | "fires" | "rails"
  | "floods" | "tax" | "residential_demand" | "commercial_demand" | "industrial_demand" | "power_supply"
  | "power_load";

/** The columns of `burgh run --stats` but the hash, and a little more. */
export interface Statistics extends Record<Column, number> {
  date: string;
  /** Phases since the start of 1900. */
  step: number;
  year: number;
  /** January is 1. */
  month: number;
  disasters: boolean;
  unlimited_funds: boolean;
  mayor: boolean;
}

export interface CityEvent {
  kind: string;
  date: string;
  /** An English sentence. */
  text: string;
  at: Place | null;
}

export interface Site extends Place {
  kind: string;
  side: number;
  people: number;
  powered: boolean;
  /** What keeps it from growing or working, the most pressing first. */
  obstacles: string[];
}

export interface Progress {
  description: string;
  checkpoints: number;
  verified: number;
  /** Commands of the timeline that were skipped. */
  refused: number;
  /** Options or commands have changed the game, so it may well diverge. */
  altered: boolean;
  /** The first checkpoint that failed. */
  divergence: string | null;
  goal: Goal | null;
}

export interface Goal {
  verdict: "open" | "won" | "lost";
  deadline: string;
  loss: string | null;
  conditions: { column: Column; isMaximum: boolean; bound: number; value: number }[];
}

export interface View {
  /**
   * Redraws only what differs from the last call. The pixels lie in the engine's memory: use or copy them
   * before any other call.
   */
  draw(city: City, viewport?: Viewport): Picture & { changed: Rectangle };
  close(): void;
}

/** By default, the whole map at 16 pixels a tile. */
export interface Viewport {
  /** Pixels along a tile's side, 1 to 64. */
  scale?: number;
  /** The map's pixel, at this scale, at the top left. */
  x?: number;
  y?: number;
  width?: number;
  height?: number;
  /** An overlay's name. */
  layer?: string;
  /** Of the tiles' animation; about eight a second look right. */
  frame?: number;
  /** A command whose outcome is shown, translucent. */
  preview?: string;
}

/** As the constructor of ImageData takes them. */
export interface Picture {
  pixels: Uint8ClampedArray<ArrayBuffer>;
  width: number;
  height: number;
}

export {};
