import { type Compiled, CompileError, compile, compileWgsl, type Diagnostic, type Ir, init } from 'kernport';
import { contentOf, hasMain, isSource } from '../project/project.js';
import { fetchClang } from './fetch-clang.js';
import { flagsOf } from './flags.js';
import type { Output, Reply, Request } from './messages.js';
import { moduleOnCpu, withSharedApart } from './module.js';
import { compileSource, prepare } from './source.js';

/** The newest request, if it waits for clang. Requests that need none are served while clang loads. */
let waiting: Request | undefined;
let loading: Promise<void> | undefined;

const reply = (request: Request | undefined, message: Reply) => postMessage({ ...message, id: request?.id });

addEventListener('message', async ({ data: request }: MessageEvent<Request>) => {
  waiting = isSource(request.files[0]) && request.known === undefined ? request : undefined;
  if (waiting) {
    try {
      loading ??= fetchClang(request.clangUrl, (progress) =>
        reply(waiting, { kind: 'downloading', progress }),
      );
      await loading;
    } catch (error) {
      return reply(request, { kind: 'noClang', message: String(error) });
    }
    if (waiting !== request) return;
  }
  reply(request, { kind: 'compiling' });
  const problems: Diagnostic[] = [];
  const output = await build(request, problems).catch((error) => void problems.push(...diagnosticsOf(error)));
  // Both targets may have the same thing to say.
  const distinct = new Map(problems.map((problem) => [JSON.stringify(problem), problem]));
  reply(request, { kind: 'done', problems: [...distinct.values()], output });
});

async function build(request: Request, problems: Diagnostic[]): Promise<Output | undefined> {
  await init(request.compiler);
  const { files, target, goal, known } = request;
  const flags = flagsOf(request);
  problems.push(...flags.problems);
  if (problems.some(isError)) return undefined;

  const source = await irOf(request, flags.clang);
  problems.push(...source.warnings);
  const { ir } = source;
  const code =
    goal && (known?.prepared?.code ?? (isSource(files[0]) ? await prepare(goal, files, flags.clang) : ir));
  const prepared = goal && code ? { goal, code } : undefined;

  const { options } = flags;
  const milliseconds: Output['milliseconds'] = { clang: source.milliseconds };
  const programOptions = { fastMath: options.fastMath, doublesAsFloats: options.doublesAsFloats };
  const built = { ir, target, prepared, programOptions, milliseconds };
  if (hasMain(files) && !String(ir).includes('ptx_kernel')) return built;

  const attempt = <T extends Pick<Compiled, 'refused'>>(
    name: 'vulkan' | 'webgpu',
    run: (trace: boolean) => T,
  ) => {
    try {
      // Tracing costs more than compiling, so the time is that of a second compile without it.
      const traced = run(true);
      const start = performance.now();
      run(false);
      milliseconds[name] = performance.now() - start;
      return [traced, traced.refused.flatMap((it) => it.diagnostics)] as const;
    } catch (error) {
      return [undefined, diagnosticsOf(error)] as const;
    }
  };
  const [vulkan, forVulkan] = attempt('vulkan', (trace) => compile(ir, { ...options, trace }));
  const [webgpu, forWebgpu] = attempt('webgpu', (trace) =>
    compileWgsl(ir, { ...programOptions, ...target.wgslOptions, trace }),
  );
  const module = target.device === 'cpu' ? await moduleOnCpu(ir, programOptions, webgpu) : webgpu;
  // That WebGPU refuses a kernel is no error while the CPU runs it.
  const weighed = (it: Diagnostic): Diagnostic =>
    module?.kernels.some(({ name, mangledName }) => it.function && [name, mangledName].includes(it.function))
      ? { ...it, severity: 'warning' }
      : it;
  problems.push(
    ...forVulkan,
    ...forWebgpu.map(weighed),
    ...[vulkan, module].flatMap((it) => it?.warnings ?? []),
  );
  if (!vulkan && !webgpu && !module) return undefined;
  return { ...built, vulkan, webgpu, module: module && withSharedApart(module) };
}

interface Source {
  ir: Ir;
  warnings: Diagnostic[];
  milliseconds?: number;
}

/** Clang's last work. Another device, or a goal, needs the same again. */
let last: (Source & { key: string }) | undefined;

async function irOf({ files, known }: Request, flags: readonly string[]): Promise<Source> {
  if (known || !isSource(files[0])) return { ir: known?.ir ?? contentOf(files[0]), warnings: [] };
  const key = JSON.stringify([files, flags]);
  if (last?.key !== key) {
    const start = performance.now();
    const warnings: Diagnostic[] = [];
    const ir = await compileSource(files, flags, (warning) => warnings.push(warning));
    last = { key, ir, warnings, milliseconds: performance.now() - start };
  }
  return last;
}

function isError({ severity }: Diagnostic): boolean {
  return severity === 'error';
}

function diagnosticsOf(error: unknown): readonly Diagnostic[] {
  return error instanceof CompileError ? error.diagnostics : [{ severity: 'error', message: String(error) }];
}
