import type { Answer } from '../protocol.js';

/** The numbers of `cudaError_t`. */
const codes = {
  invalidValue: 1,
  memoryAllocation: 2,
  invalidConfiguration: 9,
  invalidPitchValue: 12,
  invalidSymbol: 13,
  invalidMemcpyDirection: 21,
  invalidDeviceFunction: 98,
  invalidResourceHandle: 400,
  illegalAddress: 700,
  assert: 710,
  hostMemoryAlreadyRegistered: 712,
  hostMemoryNotRegistered: 713,
};

/** Ends a call of the API, which then returns the code. */
export class ApiError {
  readonly code: number;

  constructor(code: number) {
    this.code = code;
  }
}

export function fail(name: keyof typeof codes): never {
  throw new ApiError(codes[name]);
}

/** Once a kernel has failed, CUDA's every call does. */
export class Errors {
  #last = 0;
  #sticky = 0;

  get last(): number {
    return this.#sticky || this.#last;
  }

  take(): number {
    const { last } = this;
    this.#last = 0;
    return last;
  }

  keep(code: number): number {
    this.#last = code;
    return code;
  }

  /** Fails if a kernel has, as far as is known with this answer. */
  check(answer: Answer = {}): void {
    if (answer.fault) this.#sticky = codes[answer.fault];
    if (this.#sticky) throw new ApiError(this.#sticky);
  }
}
