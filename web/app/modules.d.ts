// What the build turns into modules.

declare module "*.css";

declare module "*.py" {
  const source: string;
  export default source;
}

/** The scripts of `src/engine/render/html/`, joined. */
declare module "dedale:player" {
  export function mount(figure: Element): Promise<{ destroy(): void }>;
}
