// The typed face of `crate/src/sanitize`, which says what each event means, and what a worker makes of them.

export interface Instrumentation {
  sites: Site[];
  /** By object. */
  shapes: (Shape | undefined)[];
  variables: { name: string; offset: number; shape: Shape }[];
  variablesObject: number | undefined;
  subgroupSize: number;
}

export interface Shape {
  size: number;
  element: number;
  lengths: number[];
}

export interface Site {
  origin: number;
  event: Event;
}

export type Event =
  | { kind: 'suspect'; size: number; align: number; writes: boolean; variable: number | undefined }
  | { kind: 'access'; object: number; size: number; writes: boolean; manner: Manner; acquires: boolean }
  | { kind: 'straySubscript'; length: number; writes: boolean }
  | { kind: 'strayTexel'; image: number; axis: number; writes: boolean }
  | { kind: 'unsetRead'; object: number; size: number }
  | { kind: 'unsetVariable'; name: string }
  | { kind: 'unsetUse'; purpose: 'branch' | 'address' | 'output'; object: number; size: number }
  | { kind: 'barrier'; local: boolean; global: boolean }
  | { kind: 'arrival' | 'departure' | 'peek' }
  | { kind: 'trap'; isAssertion: boolean };

export type Manner = 'plain' | 'volatile' | 'atomic';

export type EventOf<Kind extends Event['kind']> = Extract<Event, { kind: Kind }>;

/** The bits of a cause that are its site's number plus one. */
export const causeMask = (1 << 30) - 1;

/** What a worker must know to watch the groups of one region. */
export interface WatchedRegion {
  instrumentation: Instrumentation;
  objects: WatchedObject[];
  /** In each group. */
  items: number;
  /** The bytes of the local arguments and of their twins, which are cleared for each group. */
  localArguments: [start: number, end: number];
}

export interface WatchedObject {
  space: 'null' | 'global' | 'constant' | 'local' | 'private';
  address: number;
  /** For private memory, as one work-item sees it. */
  size: number;
  isWritten: boolean;
  /** Whether it holds the program-scope variables. */
  hasVariables: boolean;
}

/** Who did something, and where. Sites and groups are numbered through all regions of the launch. */
export interface Deed {
  site: number;
  group: number;
  item: number;
}

/** The first time that something went wrong at a site. */
export type Fault = Deed & { count: number } & Problem;

export type Problem =
  | { problem: 'bounds' | 'alignment' | 'read-only'; object: number; offset: number }
  | { problem: 'race'; offset: number; other: Deed; hasBarrierBetween: boolean }
  | { problem: 'unset'; offset: number; cause: number; causeOffset: number }
  /** `absent` has no site if it has returned. */
  | { problem: 'barrier'; arrived: number; absent: { item: number; site: number | undefined } }
  | { problem: 'subscript'; object: number; index: number }
  | { problem: 'texel'; coordinate: number }
  | { problem: 'trap' };

/** Tells of a problem of a work-item in the group that runs. */
export type Note = (site: number, item: number, problem: Problem) => void;

/** Takes the reports of one site, and may answer. */
export type Handler = (item: number, first: number, second: number) => number | undefined;
