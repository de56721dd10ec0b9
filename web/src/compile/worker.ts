import { CompileError, compile, compileWgsl, type Diagnostic, init, optionsFromFlags } from 'kernport';
import { clang } from 'kernport/clang';
import { contentOf, isSource } from '../project/project.js';
import { fetchClang } from './fetch-clang.js';
import { flagsOf } from './flags.js';
import { includeForwards } from './includes.js';
import { debugFlag, type Output, type Reply, type Request } from './messages.js';

/** The newest request, if it waits for clang. Requests that need none are served while clang loads. */
let waiting: Request | undefined;
let loading: Promise<void> | undefined;

const reply = (request: Request | undefined, message: Reply) => postMessage({ ...message, id: request?.id });

addEventListener('message', async ({ data: request }: MessageEvent<Request>) => {
  waiting = isSource(request.files[0]) && request.ir === undefined ? request : undefined;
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
  const [main, ...headers] = request.files;
  const milliseconds: Output['milliseconds'] = {};
  const flags = flagsOf(request);
  const options = flags.kernport ? optionsFromFlags(flags.kernport) : {};
  problems.push(...flags.warnings.map((message) => ({ severity: 'warning' as const, message })));
  let ir = request.ir ?? contentOf(main);
  if (isSource(main) && request.ir === undefined) {
    const start = performance.now();
    ir = await clang(main.text, {
      filename: main.name,
      flags: [debugFlag(request.files), ...flags.clang, '-I.'],
      files: {
        ...includeForwards(request.files),
        ...Object.fromEntries(headers.map((file) => [file.name, contentOf(file)])),
      },
      onWarning: (warning) => problems.push(warning),
    });
    milliseconds.clang = performance.now() - start;
  }

  const programOptions = { fastMath: options.fastMath, doublesAsFloats: options.doublesAsFloats };
  const attempt = <T extends { warnings: Diagnostic[] }>(
    target: 'vulkan' | 'webgpu',
    run: (trace: boolean) => T,
  ) => {
    try {
      // Tracing costs more than compiling, so the time is that of a second compile without it.
      const traced = run(true);
      const start = performance.now();
      run(false);
      milliseconds[target] = performance.now() - start;
      problems.push(...traced.warnings);
      return traced;
    } catch (error) {
      problems.push(...diagnosticsOf(error));
      return undefined;
    }
  };
  const vulkan = attempt('vulkan', (trace) => compile(ir, { ...options, trace }));
  const webgpu = attempt('webgpu', (trace) => compileWgsl(ir, { ...programOptions, trace }));
  problems.push(
    ...[vulkan, webgpu].flatMap((target) => target?.refused ?? []).flatMap((it) => it.diagnostics),
  );
  return (vulkan || webgpu) && { ir, vulkan, webgpu, programOptions, milliseconds };
}

function diagnosticsOf(error: unknown): readonly Diagnostic[] {
  return error instanceof CompileError ? error.diagnostics : [{ severity: 'error', message: String(error) }];
}
