declare module 'node-ansiparser' {
  export default class AnsiParser {
    constructor(handlers: {
      inst_p(printed: string): void;
      inst_x(control: string): void;
      inst_c(prefix: string, numbers: number[], final: string): void;
      inst_e(prefix: string, final: string): void;
      inst_o(command: string): void;
    });
    readonly current_state: number;
    parse(text: string): void;
    reset(): void;
  }
}

declare module 'convert-layout' {
  const layouts: Record<string, { toEn(text: string): string }>;
  export default layouts;
}
