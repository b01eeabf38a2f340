export function builtCatalogues(): Map<string, string>;
