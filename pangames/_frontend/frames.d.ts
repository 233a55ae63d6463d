// Made by `make format`. Edit the Python, which also has a comment on each key:
//   pangames._teaching.frames
//   pangames._live.messages
//   pangames._live.editor_messages
//   pangames._server.messages
//   pangames._widgets.data
//   pangames._site.build.manifest
//   pangames._site.build.file_list
//   pangames._site.sphinx.search.data

/** A card named in a sentence, drawn with its suit's shape. */
export interface CardPart {
  card: string;
  spoken?: string;
}

/** A card of which the referee was told only the rank. */
export interface RankPart {
  rank: string;
  spoken?: string;
}

/** A player's name, which a browser must not translate. */
export interface NamePart {
  name: string;
}

/** Words in a sentence that link to a rule. */
export interface RulePart {
  rule: string;
  text: string;
}

export type Text = Array<string | CardPart | RankPart | NamePart | RulePart>;

export type Tone = "right" | "fine" | "wrong";

export interface Hand {
  id: string;
  name: string;
  cards: Array<string>;
  hidden: number;
  tag: string;
  score: string;
  active: boolean;
}

/** Cards on the table. */
export interface Zone {
  id: string;
  layout: "stock" | "pairs" | "heap" | "spread";
  label: string;
  cards: Array<string>;
  covers?: Record<string, string>;
  backs?: boolean;
  suit?: string;
  note?: string;
}

/** The table as one seat may see it. */
export interface Scene {
  hands: Array<Hand>;
  zones: Array<Zone>;
  lit: Array<string>;
  faulty: Array<string>;
  flows: Array<Array<string>>;
  spoken: Record<string, string>;
}

/** What the reader is told about something they did: an answer marked, a refusal, a hint. */
export interface Notice {
  id: string;
  tone: Tone;
  say: Text;
  rules: Array<string>;
  faulty?: Array<string>;
  lit?: Array<string>;
  covers?: Record<string, string>;
  scene?: Scene;
}

export interface Button {
  id: string;
  label: string;
  cards: boolean;
}

export interface Option {
  id: string;
  label: Text;
}

/** Something for the reader to decide, with the notice for every possible answer. */
export interface Choice {
  prompt: Text;
  scene?: Scene;
  options: Array<Option>;
  buttons: Array<Button>;
  cards: Array<string>;
  single: boolean;
  notices: Record<string, Notice>;
}

export interface RuleNote {
  title: string;
  text: Text;
  href: string;
}

/** One step of a deal, narrated or live. */
export interface StepFrame {
  scene: Scene;
  heading: string;
  say: Text;
  ahead: Text;
}

export interface StoryStep {
  scene: Scene;
  heading: string;
  say: Text;
  ahead: Text;
  kind: string;
  open: Scene;
  remark: Text;
  rules: Array<string>;
  asks: Array<Choice>;
  moves: number | null;
}

/** A narrated deal. */
export interface Story {
  id: string;
  game: string;
  title: string;
  steps: Array<StoryStep>;
  rules: Record<string, RuleNote>;
  file: string;
}

export interface Question {
  id: string;
  former_id?: string;
  rule: string;
  scene: Scene;
  choice: Choice;
}

export interface Quiz {
  id: string;
  game: string;
  title: string;
  questions: Array<Question>;
  rules: Record<string, RuleNote>;
}

/** A button at a live table. */
export interface LiveButton {
  id: string;
  uses: "hand" | "spread" | "";
  labels: Array<string>;
}

/** A selection from the hand for which the player also chooses the card that ends on top. */
export interface TopChoice {
  cards: Array<string>;
  tops: Record<string, Text>;
}

/** How the player to move makes a move at a live table. Any move may be tried. */
export interface Controls {
  prompt: Text;
  cards: Array<string>;
  targets: Array<string>;
  spread: Array<string>;
  depths: Array<number>;
  buttons: Array<LiveButton>;
  example: string;
  top_choices?: Array<TopChoice>;
}

export interface HouseOptionFrame {
  value: string | boolean;
  label: string;
  text: Text;
  who: string;
}

export interface HouseRuleFrame {
  key: string;
  question: string;
  options: Array<HouseOptionFrame>;
}

export interface HouseSetFrame {
  label: string;
  who: string;
  choice: HouseChoice;
}

/** The sets of a game's house rules that one tap chooses. */
export interface HouseSets {
  game: string;
  name: string;
  house: Array<HouseRuleFrame>;
  sets: Array<HouseSetFrame>;
}

/** The place in a crib for a family's own line. */
export interface CribLine {
  game: string;
}

export interface EditorReply {
  arrangement: ArrangementData;
  pack: Array<string>;
  seats: Array<number>;
  places: Array<PlaceFrame>;
  suit: SuitChoice | null;
  cleared: ArrangementData;
  dealt: ArrangementData;
  notice: Notice;
  rules: Record<string, RuleNote>;
  mend: ShortcutFrame | null;
  file: string | null;
}

/** It is about ``arrangement``, or else the end of ``file``, or else a cleared table. */
export interface EditorRequest {
  language?: string;
  to: "editor";
  game: string;
  seed: number;
  arrangement?: ArrangementData;
  file?: string;
  house_rules?: HouseChoice;
}

export interface InLanguage {
  language?: string;
}

export type HouseChoice = Record<string, string | boolean>;

export type Save = Record<string, unknown>;

/** The reply to any request about which nothing could be done. */
export interface ErrorReply {
  error: string;
  id: string;
}

export interface SeatData {
  name?: string;
  level?: string;
}

export interface MatchChoices {
  game: string;
  length?: number;
  word?: string;
  house_rules?: HouseChoice;
}

export interface MatchSettingsData {
  game: string;
  length?: number;
  word?: string;
  house_rules?: HouseChoice;
  seats: Array<SeatData>;
}

/** A move as it was typed, or else as it was pressed. */
export interface MoveInput {
  text?: string;
  button?: string;
  cards?: Array<string>;
  targets?: Array<string>;
}

export interface NewMatchRequest {
  language?: string;
  to: "play";
  do: "new";
  settings: MatchSettingsData;
  seed?: number;
}

export interface PlayOnRequest {
  language?: string;
  to: "play";
  do: "play-on";
  file: string;
  moves: number;
  level?: string;
  seed?: number;
}

export interface PuzzleRequest {
  language?: string;
  to: "play";
  do: "puzzle";
  file: string;
  seed?: number;
}

export interface MoveRequest {
  text?: string;
  button?: string;
  cards?: Array<string>;
  targets?: Array<string>;
  language?: string;
  to: "play";
  do: "move";
  save: Save;
}

export interface LevelRequest {
  language?: string;
  to: "play";
  do: "level";
  save: Save;
  level: string;
}

export interface ActionRequest {
  language?: string;
  to: "play";
  do: "resume" | "computer" | "reveal" | "undo" | "hint" | "give-up" | "next";
  save: Save;
}

export type PlayRequest = NewMatchRequest | PlayOnRequest | PuzzleRequest | MoveRequest | LevelRequest | ActionRequest;

export type Phase = "move" | "wait" | "deal-over" | "match-over";

export interface LogEntry {
  move: number;
  heading: string;
  say: Text;
}

export interface PersonName {
  name: string;
  shown: string;
}

/** What the browser keeps of a finished deal, beside its file. */
export interface DealEnding {
  shuffle: string;
  names: Array<PersonName>;
  levels: Array<string>;
  loser: number | null;
  given_up: boolean;
}

/** A match as one seat may see it. */
export interface MatchFrame {
  game: string;
  serial: number;
  steps: Array<StepFrame>;
  log: Array<LogEntry>;
  oldest: number;
  status: Text;
  headline: string;
  phase: Phase;
  turn: number | null;
  controls: Controls | null;
  file: string | null;
  ending?: DealEnding;
}

export interface PlayReply {
  save: Save;
  frame: MatchFrame;
  rules: Record<string, RuleNote>;
  seat: number | null;
  persons: Array<PersonName>;
  level: string | null;
  computer: boolean;
  handover: string | null;
  actions: Array<string>;
  inherited: number;
  undo_question?: string;
  notice?: Notice;
  solved?: boolean;
  position?: string;
}

export interface FreshPuzzleRequest {
  language?: string;
  to: "puzzle";
  do: "fresh";
  game: string;
  grade: number;
  seen?: Array<number>;
  seed?: number;
}

export interface MistakePuzzleRequest {
  language?: string;
  to: "puzzle";
  do: "mistake";
  file: string;
  player?: string;
  inherited?: number;
}

export interface FoundPuzzle {
  key: number;
  file: string;
  title: string;
  grade: string;
  task: Text;
}

export interface FoundPuzzleReply {
  puzzle: FoundPuzzle | null;
}

export interface EvaluatedMove {
  index: number;
  chance: number;
  best_chance: number;
  proved: boolean;
  hinted: boolean;
  better: string;
}

export interface ReviewRequest {
  language?: string;
  to: "review";
  file: string;
  player?: string;
  by_name?: boolean;
  inherited?: number;
  evaluated?: Array<EvaluatedMove>;
  part?: number;
}

export interface ReviewProgress {
  progress: Array<number>;
  again: ReviewRequest;
}

/** A move that mattered. */
export interface ReviewNote {
  id: string;
  part: number;
  step: number;
  kind: "mistake" | "luck";
  title: string;
  say: Text;
}

/** A point of the review's graph: a move of the player's, or the end of the deal. */
export interface SwingPoint {
  part: number;
  step: number | null;
  before: number;
  after: number;
  proved: boolean;
  mistake: boolean;
  say: string;
}

export interface ReviewReply {
  story: Story;
  parts: Array<string>;
  part: number;
  summary: Text;
  notes: Array<ReviewNote>;
  swing?: Array<SwingPoint>;
}

export interface BoardSave {
  lines: Array<string>;
  line: number;
  made: number;
}

export interface OpenBoardRequest {
  language?: string;
  to: "board";
  do: "open";
  game: string;
  file: string;
  moves?: number;
}

export interface BoardMoveRequest {
  text?: string;
  button?: string;
  cards?: Array<string>;
  targets?: Array<string>;
  language?: string;
  to: "board";
  do: "move";
  save: BoardSave;
}

export interface RemarkRequest {
  language?: string;
  to: "board";
  do: "remark";
  save: BoardSave;
  text: string;
}

export interface BoardActionRequest {
  language?: string;
  to: "board";
  do: "show" | "delete-moves" | "delete-line";
  save: BoardSave;
}

export type BoardRequest = OpenBoardRequest | BoardMoveRequest | RemarkRequest | BoardActionRequest;

export interface BoardMove {
  made: number;
  number: number;
  say: Text;
  remarked: boolean;
}

export interface BoardReply {
  save: BoardSave;
  title: string;
  frame: MatchFrame;
  rules: Record<string, RuleNote>;
  first: number;
  last: number;
  moves: Array<BoardMove>;
  branches: Array<BoardMove | null>;
  remark: string;
  printed_remark: Text;
  position: string;
  notice?: Notice;
}

export interface WorthRequest {
  language?: string;
  to: "worth";
  file: string;
}

export interface MoveWorthFrame {
  move: string;
  say: Text;
  value: "win" | "draw" | "loss" | null;
  verdict: string;
  reason: Text;
}

export interface WorthReply {
  moves: Array<MoveWorthFrame>;
  note: string;
}

export interface PracticeRequest {
  language?: string;
  to: "practice";
  game: string;
  seed: number;
  number: number;
  house_rules?: HouseChoice;
  weights?: Record<string, number>;
  asked?: Array<number>;
  missed?: Array<string>;
  recent?: Array<string>;
}

export interface PracticeReply {
  question: Question;
  key: number;
}

export interface WorksheetRequest {
  language?: string;
  to: "worksheet";
  game: string;
  seed: number;
  count: number;
  rules?: Array<string>;
  house_rules?: HouseChoice;
}

export interface WorksheetReply {
  questions: Array<Question>;
}

export interface RefereeRequest {
  language?: string;
  to: "referee";
  dispute: string;
  values?: Record<string, string>;
  tapped?: Array<string>;
  house_rules?: HouseChoice;
}

export interface PicturedCard {
  card: string;
  lit: boolean;
  faulty: boolean;
}

export interface PicturedGroup {
  label: string;
  cards: Array<PicturedCard>;
  layout: "row" | "fan" | "cover";
  suit: string;
}

export interface CitedRule {
  id: string;
  number: number;
  source: string;
  standing: Text;
  instead: Text;
}

/** A way to play a house rule under which the answer would be different. */
export interface OtherRuling {
  headline: string;
  label: string;
  text: Text;
  default: boolean;
}

export interface RulingFrame {
  id: string;
  tone: "yes" | "no" | "depends" | "plain";
  headline: string;
  proviso: Text;
  say: Text;
  picture: Array<PicturedGroup>;
  rules: Array<CitedRule>;
  otherwise: Array<OtherRuling>;
}

export interface RulingReply {
  values: Record<string, string>;
  ruling: RulingFrame;
  notes: Record<string, RuleNote>;
}

export interface RefereeQuestion {
  values: Record<string, string>;
  needs: Text;
}

/** What was typed in a field can be read in several ways. */
export interface RefereeChoice {
  values: Record<string, string>;
  needs: Text;
  field: string;
  readings: Array<string>;
}

export interface RefereeObjection {
  values: Record<string, string>;
  objection: Text;
}

export interface YourDealRequest {
  language?: string;
  to: "your-deal";
  name?: string;
  text?: string;
  bytes?: string;
  seat?: number;
  part?: number;
  moves?: number;
  page?: boolean;
  old_save?: Save;
}

export interface YourDealReply {
  story: Story;
  players: Array<string>;
  seat: number;
  parts: Array<string>;
  part: number;
  text?: string;
  last_move?: number;
  page?: string;
  page_warning?: string;
}

export interface YourDealFault {
  fault: string;
  line: number | null;
  text?: string;
}

export type Request = NewMatchRequest | PlayOnRequest | PuzzleRequest | MoveRequest | LevelRequest | ActionRequest | FreshPuzzleRequest | MistakePuzzleRequest | ReviewRequest | OpenBoardRequest | BoardMoveRequest | RemarkRequest | BoardActionRequest | WorthRequest | EditorRequest | PracticeRequest | WorksheetRequest | RefereeRequest | YourDealRequest;

export interface Replies {
  play: PlayReply;
  puzzle: FoundPuzzleReply;
  review: ReviewReply | ReviewProgress;
  board: BoardReply;
  worth: WorthReply;
  editor: EditorReply;
  practice: PracticeReply;
  worksheet: WorksheetReply;
  referee: RulingReply | RefereeQuestion | RefereeChoice | RefereeObjection;
  "your-deal": YourDealReply | YourDealFault;
}

/** Cards as the reader has laid them out, which need not be a position. */
export interface ArrangementData {
  names: Array<string>;
  cards: Record<string, Array<string>>;
  turn: number;
  suit: string;
  house_rules: HouseChoice;
  seen: Array<string>;
}

export interface ShortcutFrame {
  label: string;
  result: ArrangementData;
}

export interface PlaceFrame {
  id: string;
  label: string;
  prompt: string;
  seat: number | null;
  single: boolean;
  rest: ShortcutFrame | null;
}

export interface SuitChoice {
  label: string;
  fixed: boolean;
}

export interface OpenMessage {
  language?: string;
  do: "open";
  settings: MatchChoices;
  players: number;
  secret: string;
  name?: string;
}

/** It takes no seat. */
export interface JoinMessage {
  language?: string;
  do: "join";
  table: string;
  secret?: string;
}

export interface SitMessage {
  language?: string;
  do: "sit";
  secret: string;
  name?: string;
}

/** It frees a seat that has not been dealt to. The host's closes the table. */
export interface LeaveMessage {
  language?: string;
  do: "leave";
}

export interface StartMessage {
  language?: string;
  do: "start";
  level: string;
}

export interface MoveMessage {
  text?: string;
  button?: string;
  cards?: Array<string>;
  targets?: Array<string>;
  language?: string;
  do: "move";
  serial: number;
}

export interface GiveUpMessage {
  language?: string;
  do: "give-up";
  serial: number;
}

/** To the next deal, or the rematch. */
export interface AgreeMessage {
  language?: string;
  do: "agree";
  serial: number;
}

/** Lends to the computer, or frees for a newcomer, the seat of a player who is overdue. */
export interface AbsentSeatMessage {
  language?: string;
  do: "lend" | "free";
  seat: number;
}

/** Asks for a code that moves one's own seat to another browser, or withdraws it. */
export interface SeatCodeMessage {
  language?: string;
  do: "make-code" | "withdraw-code";
}

/** From the browser that is to have the seat. */
export interface MoveSeatMessage {
  language?: string;
  do: "move-seat";
  code: string;
  secret: string;
}

/** Asks how a table stands, without joining it. */
export interface SummaryMessage {
  language?: string;
  do: "summary";
  table: string;
  secret: string;
}

export interface PingMessage {
  language?: string;
  do: "ping";
}

export type SeatedMessage = LeaveMessage | StartMessage | MoveMessage | GiveUpMessage | AgreeMessage | AbsentSeatMessage | SeatCodeMessage;

export type ClientMessage = OpenMessage | JoinMessage | SitMessage | MoveSeatMessage | LeaveMessage | StartMessage | MoveMessage | GiveUpMessage | AgreeMessage | AbsentSeatMessage | SeatCodeMessage | SummaryMessage | PingMessage;

export interface SeatFrame {
  name: string;
  level: string;
  empty: boolean;
  connected: boolean;
  overdue: boolean;
  lent: boolean;
  ready: boolean;
}

/** Everything that a connection may know. */
export interface TableUpdate {
  kind: "table";
  id: string;
  seat: number | null;
  settings: MatchSettingsData;
  seats: Array<SeatFrame>;
  host: number | null;
  frame: MatchFrame | null;
  opened_at?: string;
}

export interface SeatsUpdate {
  kind: "seats";
  seats: Array<SeatFrame>;
}

/** What is new. Its log leaves out what the seat has been sent already. */
export interface FrameUpdate {
  kind: "frame";
  frame: MatchFrame;
}

export interface SeatCode {
  kind: "code";
  code: string;
  seconds: number;
}

export interface CodeWithdrawn {
  kind: "code-withdrawn";
}

/** The seat had been lent. It comes before the table. */
export interface SeatTakenBack {
  kind: "taken-back";
}

export interface TableProgress {
  game: string;
  seat: number;
  seats: Array<SeatFrame>;
  stage: "lobby" | "deal" | "deal-over" | "seat-free" | "match-over";
  turn: number | null;
  loser: number | null;
  loser_name: string;
}

export interface TableSummary {
  kind: "summary";
  id: string;
  progress: TableProgress | null;
}

export interface Refusal {
  kind: "refused";
  id: string;
  why: string;
  notice?: Notice;
}

export interface TableGone {
  kind: "gone";
}

export interface Pong {
  kind: "pong";
}

export type ServerMessage = TableUpdate | SeatsUpdate | FrameUpdate | SeatCode | CodeWithdrawn | SeatTakenBack | TableSummary | Refusal | TableGone | Pong;

/** What the score pad says. It fills in each ``{name}``, ``{word}`` and ``{number}``. */
export interface PadWords {
  scores: "loser" | "winner";
  goal: string;
  ask: string;
  tie: string;
  scored: string;
  tied: string;
  first: string;
  next: string;
  badge: string;
  over: string;
  matches: string;
  deals: string;
}

export interface GameData {
  game: string;
  name: string;
  house: Array<HouseRuleFrame>;
}

/** What may be chosen before a match. The first length and number of seats are the default. */
export interface PlayData {
  game: string;
  name: string;
  house: Array<HouseRuleFrame>;
  lengths: Array<number>;
  seats: Array<number>;
  levels: Array<string>;
  cover: Array<string>;
  word: string | null;
}

export interface AnalyseData {
  game: string;
  name: string;
  house: Array<HouseRuleFrame>;
  example: BoardReply;
  worth: WorthReply;
}

export interface FriendsGame {
  game: string;
  name: string;
  house: Array<HouseRuleFrame>;
  lengths: Array<number>;
  seats: Array<number>;
  levels: Array<string>;
  cover: Array<string>;
  word: string | null;
  rules: Record<string, RuleNote>;
}

export interface FriendsData {
  games: Array<FriendsGame>;
}

export interface PositionData {
  scene: Scene;
  say: Text;
  rules: Record<string, RuleNote>;
}

export interface PuzzleData {
  id: string;
  title: string;
  grade: string;
  task: Text;
  start: PlayReply;
}

export interface PuzzlesData {
  game: string;
  rules: Record<string, RuleNote>;
  puzzles: Array<PuzzleData>;
}

/** A rule that can be practised. */
export interface Topic {
  rule: string;
  only_with: Array<HouseChoice>;
}

export interface PracticeData {
  game: string;
  name: string;
  house: Array<HouseRuleFrame>;
  topics: Array<Topic>;
  rules: Record<string, RuleNote>;
}

export interface ProgressData {
  game: string;
  name: string;
  house: Array<HouseRuleFrame>;
  topics: Array<Topic>;
  rules: Record<string, RuleNote>;
  levels: Array<string>;
  tie: string;
  puzzles: Array<string>;
}

/** A `Field` of a dispute. */
export interface FormField {
  id: string;
  label: Text;
  kind: "cards" | "ranks" | "options" | "suit";
  options: Array<Array<string>>;
  most: number;
  example: string;
  none: string;
  when: Record<string, string>;
}

export interface DisputeForm {
  game: string;
  name: string;
  house: Array<HouseRuleFrame>;
  id: string;
  question: string;
  ranks: Array<string>;
  fields: Array<FormField>;
}

export interface RefereeData {
  forms: Array<DisputeForm>;
}

/** How a game is scored by some number of players. */
export interface PadTable {
  scored: Array<Array<number>>;
  tied: Array<number>;
  next: Array<number>;
  ends_at: Record<string, number>;
}

export interface PadGame {
  game: string;
  name: string;
  house: Array<HouseRuleFrame>;
  lengths: Array<number>;
  seats: Array<number>;
  levels: Array<string>;
  cover: Array<string>;
  word: string | null;
  words: PadWords;
  tables: Record<string, PadTable>;
}

export interface ScorePadData {
  games: Array<PadGame>;
}

export interface WorksheetsData {
  games: Array<PracticeData>;
}

export interface YourDealData {
  example: string;
  placeholder: string;
  limit: number;
}

export interface WidgetData {
  analyse: AnalyseData;
  "crib-line": CribLine;
  "crib-picture": Scene;
  friends: FriendsData;
  "house-rules": GameData;
  "house-sets": HouseSets;
  play: PlayData;
  position: PositionData;
  practice: PracticeData;
  progress: ProgressData;
  puzzles: PuzzlesData;
  quiz: Quiz;
  referee: RefereeData;
  "score-pad": ScorePadData;
  story: Story;
  worksheets: WorksheetsData;
  "your-deal": YourDealData;
}

export interface Download {
  file: string;
  size: number;
}

/** What the worker needs in order to start. Each is gzipped. */
export interface StartFiles {
  wasm: Download;
  glue: Download;
  loader: Download;
  lock: Download;
  stdlib: Download;
  engine: Download;
}

export interface PyodideManifest {
  engine: "pyodide";
  worker: string;
  start: StartFiles;
  data: Record<string, Download>;
  languages: Record<string, Record<string, Download>>;
}

export interface ServerManifest {
  engine: "server";
}

export type Manifest = PyodideManifest | ServerManifest;

export interface BuildFile {
  path: string;
  size: number;
  digest: string;
  type: string;
}

/** What a translated edition adds to a kept copy. */
export interface EditionFiles {
  files: Array<BuildFile>;
  fallback: string;
}

/** One build of the site. */
export interface Build {
  format: 1;
  id: string;
  needs_server: boolean;
  files: Array<BuildFile>;
  editions?: Record<string, EditionFiles>;
}

export type SearchKind = "answer" | "rule" | "term" | "section";

/** One thing that can be found. */
export interface SearchEntry {
  kind: SearchKind;
  address: string;
  game: string;
  chapter: string;
  title: Text;
  paragraphs: Array<Text>;
  cites: string;
  wordings: Array<string>;
}

export interface SearchGame {
  name: string;
  aliases: Array<string>;
  words: Array<string>;
}

/** How readers of one language put things. The book's ``words.toml`` explains each key. */
export interface SearchLanguage {
  ignored: Array<string>;
  rewrites: Array<Array<string>>;
  endings: Array<Array<string>>;
  synonyms: Record<string, Array<string>>;
  cards: Record<string, string>;
  shapes: Record<string, string>;
}

export interface SearchData {
  entries: Array<SearchEntry>;
  games: Record<string, SearchGame>;
  language: SearchLanguage;
}
