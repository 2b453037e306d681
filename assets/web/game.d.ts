// What the compiled game offers the page. The functions are bound in the files named *_web.cpp.

interface GameFiles {
  mkdirTree(path: string): void;
  writeFile(path: string, bytes: Uint8Array): void;
  readFile(path: string): Uint8Array;
  readdir(path: string): string[];
  unlink(path: string): void;
  analyzePath(path: string): { exists: boolean; object: MemoryFile | null };
  write(stream: OpenFile, bytes: Int8Array, offset: number, length: number, position?: number, canOwn?: boolean): number;
}
interface MemoryFile { contents: Uint8Array | null; usedBytes: number; parent: MemoryFile }
interface OpenFile { node: MemoryFile; position: number }

interface Game {
  FS: GameFiles;
  callMain(flags: string[]): number;
  hasStarted(): boolean;
  describe(): string;
  step(): number;
  runOldestTask(): void;
  key(place: number, letter: number, held: number, isDown: boolean, isRepeat: boolean): void;
  press(command: number): void;
  focusItem(item: number): void;
  editItem(item: number, text: string): void;
  moveCursor(column: number, row: number): void;
  clickCell(column: number, row: number, isRight: boolean): void;
  finger(type: string, finger: number, x: number, y: number, millisecondsAgo: number): void;
  resize(width: number, height: number): void;
  leaveFullscreen(): void;
  hide(): void;
  goBack(): void;
  paste(text: string): void;
  hasChallenge(text: string): boolean;
  refusePaste(): void;
  open(path: string): void;
  isImportable(name: string): boolean;
  useNewFont(): void;
  redoWrites(): void;
  beginStoring(): void;
  endStoring(outcome: 'stored' | 'full' | 'refused'): void;
}

declare module '*/game.js' {
  export default function createGame(settings: object): Promise<Game>;
}
