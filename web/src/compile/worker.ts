import { CompileError, compile, compileWgsl, type Diagnostic, init, optionsFromFlags } from 'kernport';
import { clang } from 'kernport/clang';
import { contentOf, isSource, splitFlags } from '../project/project.js';
import { fetchClang } from './fetch-clang.js';
import { lineTables, type Output, type Reply, type Request } from './messages.js';

const reply = (message: Reply) => postMessage(message);

addEventListener('message', async ({ data: request }: MessageEvent<Request>) => {
  if (isSource(request.files[0]) && request.ir === undefined) {
    try {
      await fetchClang(request.clangUrl, (progress) => reply({ kind: 'downloading', progress }));
    } catch (error) {
      return reply({ kind: 'noClang', message: String(error) });
    }
  }
  reply({ kind: 'compiling' });
  const problems: Diagnostic[] = [];
  const output = await build(request, problems).catch((error) => void problems.push(...diagnosticsOf(error)));
  // Both targets may have the same thing to say.
  const distinct = new Map(problems.map((problem) => [JSON.stringify(problem), problem]));
  reply({ kind: 'done', problems: [...distinct.values()], output });
});

async function build(request: Request, problems: Diagnostic[]): Promise<Output | undefined> {
  await init(request.compiler);
  const [main, ...headers] = request.files;
  const milliseconds: Output['milliseconds'] = {};
  let ir = request.ir ?? contentOf(main);
  if (isSource(main) && request.ir === undefined) {
    const start = performance.now();
    ir = await clang(main.text, {
      filename: main.name,
      flags: [lineTables, ...splitFlags(request.flags)],
      files: Object.fromEntries(headers.map((file) => [file.name, contentOf(file)])),
      onWarning: (warning) => problems.push(warning),
    });
    milliseconds.clang = performance.now() - start;
  }

  const flags = splitFlags(request.options);
  const options = flags.length > 0 ? optionsFromFlags(flags) : {};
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
