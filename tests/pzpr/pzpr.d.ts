// The part of pzpr that the comparison uses; the package has no types of its own.
declare module "pzpr" {
  class Puzzle {
    /** Takes a link or a pzprv3 file. */
    open(text: string): this;
    getURL(): string;
    getFileData(): string;
    check(everyRule: boolean): { complete: boolean };
  }
  const pzpr: { Puzzle: typeof Puzzle };
  export default pzpr;
}
