// Puts what a worker has seen into words.

import type { Diagnostic } from '../../index.js';
import { type Finding, type FindingPlace, mergeFindings } from '../../webgpu/findings.js';
import { volume } from '../../webgpu/range.js';
import type { Span } from '../frame.js';
import type { Launch, Part } from '../launch.js';
import { type Piece, pieceOf, privateName } from './objects.js';
import type { Deed, EventOf, Fault, Site } from './sites.js';

type Wording = Pick<Finding, 'kind' | 'message' | 'variable' | 'other'>;

/** `spansOf` says where a part's objects were. */
export function describeFaults(
  launch: Launch,
  faults: readonly Fault[],
  spansOf: (part: Part) => Span[],
): Finding[] {
  if (faults.length === 0) return [];
  const narrator = new Narrator(launch, faults, spansOf);
  return mergeFindings(faults.map((fault) => narrator.describe(fault)));
}

class Narrator {
  readonly #launch: Launch;
  readonly #sites: (Site & { part: Part; spans: Span[] })[];
  readonly #places: Map<number, Diagnostic | undefined>;

  constructor(launch: Launch, faults: readonly Fault[], spansOf: (part: Part) => Span[]) {
    this.#launch = launch;
    this.#sites = launch.parts.flatMap((part) => {
      const spans = spansOf(part);
      return (part.code.instrumentation?.sites ?? []).map((site) => ({ ...site, part, spans }));
    });
    const mentioned = [...new Set(faults.flatMap((fault) => [fault.site, otherSite(fault) ?? fault.site]))];
    const places = launch.locate(mentioned.map((site) => this.#sites[site]?.origin ?? 0));
    this.#places = new Map(mentioned.map((site, index) => [site, places[index]]));
  }

  describe(fault: Fault): Finding {
    const place = this.#place(fault);
    const { kind, message, variable, other } = this.#word(fault, `work-item ${spell(place.workItem.global)}`);
    const details = {
      kernel: this.#launch.kernel.name,
      ...(variable && { variable }),
      ...(other && { other }),
    };
    return { kind, message, ...place, ...details, count: fault.count };
  }

  #word(fault: Fault, who: string): Wording {
    switch (fault.problem) {
      case 'bounds':
      case 'alignment':
      case 'read-only':
        return this.#badAccess(fault, who);
      case 'subscript': {
        const { length, writes } = this.#event<'straySubscript'>(fault.site);
        const { variable, object } = this.#piece(fault.site, fault.object, 0, 0);
        const message = `${who} ${writes ? 'writes' : 'reads'} element ${fault.index} of an array of ${length} within ${object}`;
        return { kind: 'out-of-bounds', variable, message };
      }
      case 'texel':
        return this.#strayTexel(fault, who);
      case 'race':
        return this.#race(fault, who);
      case 'unset':
        return this.#unset(fault, who);
      case 'barrier':
        return this.#barrier(fault);
      case 'trap': {
        const { isAssertion } = this.#event<'trap'>(fault.site);
        return {
          kind: 'trap',
          message: `${who} ${isAssertion ? 'fails this assertion' : 'reaches a trap, or code that is marked unreachable'}`,
        };
      }
    }
  }

  #badAccess(
    { problem, site, object, offset }: Extract<Fault, { object: number; offset: number }>,
    who: string,
  ): Wording {
    const { size, align, writes, variable: named } = this.#event<'suspect'>(site);
    const does = `${who} ${writes ? 'writes' : 'reads'}`;
    const { variable, object: name, element, bytes, extent } = this.#piece(site, object, offset, size, named);
    const { code } = (this.#sites[site] as { part: Part }).part;
    if (problem === 'alignment') {
      return {
        kind: 'misaligned',
        variable,
        message: `${does} ${bytes}, but that must be a multiple of ${align}`,
      };
    }
    if (problem === 'read-only') {
      return { kind: 'out-of-bounds', variable, message: `${does} ${element}, which is constant` };
    }
    if (!this.#isNull(code.objects[object]?.place)) {
      return { kind: 'out-of-bounds', variable, message: `${does} ${element}, but ${name} has ${extent}` };
    }
    const nulls = this.#launch.args.filter(({ parameter, span }) => parameter.kind === 'buffer' && !span);
    const names = nulls.map(({ parameter }) => parameter.name);
    const hint = names.length > 0 ? `; the launch gives null for \`${names.join('` and `')}\`` : '';
    const message = `${does} through a null pointer, at byte ${offset}${hint}`;
    return { kind: 'out-of-bounds', variable: names.length === 1 ? names[0] : undefined, message };
  }

  #strayTexel({ site, coordinate }: Fault & { problem: 'texel' }, who: string): Wording {
    const { image: ordinal, axis, writes } = this.#event<'strayTexel'>(site);
    const { parameter, image } = this.#launch.args[ordinal] ?? {};
    const variable = parameter?.name;
    const message =
      `${who} ${writes ? 'writes' : 'reads'} the image \`${variable}\` at ${'xyz'[axis]} = ${coordinate}, ` +
      `but its size is ${image?.size.join('×')}`;
    return { kind: 'out-of-bounds', variable, message };
  }

  #isNull(place: { kind: string; ordinal?: number } | undefined): boolean {
    return (
      place?.kind === 'null' || (place?.kind === 'argument' && !this.#launch.args[place.ordinal ?? 0]?.span)
    );
  }

  #race(fault: Fault & { problem: 'race' }, who: string): Wording {
    const [now, before] = [this.#event<'access'>(fault.site), this.#event<'access'>(fault.other.site)];
    const { variable, element } = this.#piece(fault.site, now.object, fault.offset, now.size);
    const other = this.#place(fault.other);
    const manner = ({ manner }: EventOf<'access'>) => (manner === 'atomic' ? 'atomically ' : '');
    const alias = this.#piece(fault.other.site, before.object, 0, before.size);
    const through = before.object === now.object ? '' : ` through ${alias.object}`;
    let reason = 'with no barrier between them';
    if (fault.hasBarrierBetween) reason = 'and the barrier between them does not order this kind of memory';
    if (fault.other.group !== fault.group)
      reason = 'and they are in different groups, which no barrier orders';
    const message =
      `${who} ${manner(now)}${now.writes ? 'writes' : 'reads'} ${element}, which work-item ${spell(other.workItem.global)} ` +
      `${manner(before)}${before.writes ? 'wrote' : 'read'}${through}${this.#at(other, fault)}, ${reason}`;
    return { kind: 'race', variable, other, message };
  }

  #unset(fault: Fault & { problem: 'unset' }, who: string): Wording {
    const { purpose, object, size } = this.#event<'unsetUse'>(fault.site);
    const isPrinted = this.#sites[fault.site]?.part.code.objects[object]?.place.kind === 'printf';
    const use = {
      branch: () => 'branches on an uninitialized value',
      address: () => 'computes an address from an uninitialized value',
      output: () =>
        isPrinted
          ? 'prints an uninitialized value'
          : `writes an uninitialized value to ${this.#piece(fault.site, object, fault.offset, size).element}`,
    }[purpose]();
    const cause = this.#event<'unsetRead' | 'unsetVariable'>(fault.cause);
    if (cause.kind === 'unsetVariable') {
      const variable = privateName(cause.name);
      const message = `${who} ${use}, which comes from ${variable ? `\`${variable}\`` : 'a variable'} before that is set`;
      return { kind: 'uninitialized', variable, message };
    }
    const { variable, element } = this.#piece(fault.cause, cause.object, fault.causeOffset, cause.size);
    const other = this.#place({ ...fault, site: fault.cause });
    return {
      kind: 'uninitialized',
      variable,
      other,
      message: `${who} ${use}, which was read from ${element}${this.#at(other, fault)}`,
    };
  }

  #barrier(fault: Fault & { problem: 'barrier' }): Wording {
    const { arrived, absent } = fault;
    const other = this.#place({ ...fault, item: absent.item, site: absent.site ?? fault.site });
    const items = volume((this.#sites[fault.site] as { part: Part }).part.region.groupSize);
    const where = absent.site === undefined ? 'has returned' : `waits at another${this.#at(other, fault)}`;
    const message =
      `only ${arrived} of the ${items} work-items of group ${spell(other.workItem.group)} ` +
      `${arrived === 1 ? 'reaches' : 'reach'} this barrier; work-item ${spell(other.workItem.global)} ${where}`;
    return { kind: 'divergent-barrier', other: absent.site === undefined ? undefined : other, message };
  }

  /** Where the other deed was, in words. Its file is named if it is not the fault's. */
  #at({ source, ir }: FindingPlace, { site }: Fault): string {
    if (!source) return ir?.kind === 'text' ? ` at line ${ir.line} of the IR` : '';
    return ` at line ${source.line}${source.file === this.#places.get(site)?.source?.file ? '' : ` of ${source.file}`}`;
  }

  #event<Kind extends Site['event']['kind']>(site: number): EventOf<Kind> {
    return this.#sites[site]?.event as EventOf<Kind>;
  }

  #piece(site: number, object: number, offset: number, size: number, named?: number): Piece {
    const { part, spans } = this.#sites[site] as { part: Part; spans: Span[] };
    return pieceOf(part.code, this.#launch.args, spans[object] as Span, { object, offset, size, named });
  }

  #place({ site, group: number, item }: Deed): FindingPlace {
    const { range, parts } = this.#launch;
    const { part } = this.#sites[site] as { part: Part };
    const earlier = parts
      .slice(0, parts.indexOf(part))
      .reduce((sum, { region }) => sum + volume(region.groups), 0);
    const { firstGroup, groups, groupSize } = part.region;
    const axes = [0, 1, 2].slice(0, range.dimensions) as (0 | 1 | 2)[];
    const along = (index: number, sizes: readonly number[], axis: number) =>
      Math.floor(index / sizes.slice(0, axis).reduce((product, size) => product * size, 1)) %
      (sizes[axis] ?? 1);
    const local = axes.map((axis) => along(item, groupSize, axis));
    const group = axes.map((axis) => firstGroup[axis] + along(number - earlier, groups, axis));
    const global = axes.map(
      (axis) => range.offset[axis] + (group[axis] ?? 0) * range.local[axis] + (local[axis] ?? 0),
    );
    const { source, ir } = this.#places.get(site) ?? {};
    return { ...(source && { source }), ...(ir && { ir }), workItem: { global, local, group } };
  }
}

function otherSite(fault: Fault): number | undefined {
  if (fault.problem === 'race') return fault.other.site;
  if (fault.problem === 'unset') return fault.cause;
  return fault.problem === 'barrier' ? fault.absent.site : undefined;
}

function spell(id: readonly number[]): string {
  return id.length > 1 ? `(${id.join(', ')})` : `${id[0]}`;
}
