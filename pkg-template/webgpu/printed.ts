/** The most text that a launch or a job prints. A record of a few bytes can ask for any amount. */
export const maxPrinted = 64 << 20;

export function tooMuchText(subject: string): string {
  return `${subject} printed more than the limit of ${maxPrinted >> 20} MiB of text: the rest is lost.`;
}
