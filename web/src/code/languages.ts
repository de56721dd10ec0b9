import { HighlightStyle, StreamLanguage } from '@codemirror/language';
import { simpleMode } from '@codemirror/legacy-modes/mode/simple-mode';
import { tags } from '@lezer/highlight';

const words = (list: string) => new RegExp(`(?:${list.trim().split(/\s+/).join('|')})\\b`);
const number = {
  regex: /(?:0x[\da-f.]+(?:p[+-]?\d+)?|(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)[a-z]*/i,
  token: 'number',
};
const string = { regex: /"(?:[^"\\]|\\.)*"?/, token: 'string' };

function likeC(keywords: RegExp, types: RegExp) {
  return StreamLanguage.define(
    simpleMode({
      start: [
        { regex: /\/\/.*/, token: 'comment' },
        { regex: /\/\*/, token: 'comment', next: 'comment' },
        { regex: /[#@]\s*\w+/, token: 'meta' },
        string,
        { regex: /'(?:[^'\\]|\\.)+'/, token: 'string' },
        { regex: keywords, token: 'keyword' },
        { regex: types, token: 'typeName' },
        { regex: /[a-z_]\w*(?=\()/i, token: 'labelName' },
        { regex: /[a-z_]\w*/i, token: null },
        number,
        { regex: /[{[(]/, token: null, indent: true },
        { regex: /[}\])]/, token: null, dedent: true },
      ],
      comment: [
        { regex: /.*?\*\//, token: 'comment', next: 'start' },
        { regex: /.*/, token: 'comment' },
      ],
      languageData: {
        commentTokens: { line: '//' },
        indentOnInput: /^\s*\}$/,
        dontIndentStates: ['comment'],
      },
    }),
  );
}

export const languages = {
  text: [],
  /** OpenCL C, CUDA and RenderScript. */
  source: likeC(
    words(`(?:__)?(?:kernel|global|local|constant|private|generic|read_only|write_only|read_write) RS_KERNEL
      __attribute__ break case const continue default do else enum extern for goto if inline restrict return sizeof
      static struct switch typedef union volatile while true false __(?:global|device|host|shared|constant)__
      auto class constexpr delete namespace new nullptr template typename using`),
    words(
      `(?:u?(?:char|short|int|long)|half|float|double)(?:[2348]|16)? bool void dim3 unsigned signed rs_\\w+ \\w+_t`,
    ),
  ),
  wgsl: likeC(
    words(`alias break case const continue continuing default else enable fn for if let loop override requires
      return struct switch var while true false`),
    words('[iuf]32 f16 bool vec[234][iufh]? array atomic ptr'),
  ),
  /** LLVM's IR, the compiler's own, and SPIR-V's disassembly. */
  assembly: StreamLanguage.define(
    simpleMode({
      start: [
        { regex: /;.*/, token: 'comment' },
        string,
        { regex: /[!#][\w.\\]*/, token: 'comment' },
        { regex: /@[\w.$-]+|[\w.]+:(?=\s|$)(?!.*[=,])/, token: 'labelName' },
        { regex: /%[\w.$-]+/, token: null },
        { regex: words('[iuf]\\d+ half float double void ptr label'), token: 'typeName' },
        { regex: /Op[A-Z]\w*/, token: 'keyword' },
        { regex: /(= )((?:tail )?[a-z][\w.]*)/, token: [null, 'keyword'] as string[] },
        {
          regex: words('define declare store br switch ret call tail unreachable attributes target'),
          token: 'keyword',
        },
        { regex: /[a-z_][\w.]*/i, token: null },
        number,
      ],
      languageData: { commentTokens: { line: ';' } },
    }),
  ),
  json: StreamLanguage.define(
    simpleMode({ start: [{ regex: /"(?:[^"\\]|\\.)*"(?=\s*:)/, token: 'labelName' }, string, number] }),
  ),
};

export const highlighting = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--faint)' },
  { tag: [tags.keyword, tags.meta], color: 'var(--keyword)' },
  { tag: tags.typeName, color: 'var(--type)' },
  { tag: tags.labelName, color: 'var(--name)' },
  { tag: [tags.number, tags.string], color: 'var(--literal)' },
]);
