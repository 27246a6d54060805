// The order that a player is putting together at one position, by mouse, finger or keys.
import { batch, computed, signal } from "@preact/signals";
import type { Table } from "../../../table/table";
import type {
  Battles,
  Destination,
  Facing,
  FacingChoice,
  Field,
  FrontierView,
  Fronts,
  Piece,
  Reach,
  Square,
  Why,
} from "../types";
import { ask, type Plan, planAttack, planFire, planMove } from "./plans";

/** What outlasts one position. */
export class Hand {
  /** Under the mouse or the keyboard's cursor, or last touched. */
  readonly pointer = signal<Square | null>(null);
  readonly byKeys = signal(false);
  byTouch = false;
  /** The player's latest move and the step that it made, so that its facing can still be changed. */
  moved: { step: number; destination: Destination } | null = null;
  /** A piece that was picked while the last one was still moving. */
  early: Square | null = null;
}

/** The facings on offer for a piece: to turn on the spot, or to amend the move that it has just made. */
export interface Turning {
  piece: Piece;
  choices: FacingChoice[];
}

export class Orders {
  readonly selected = signal<Piece | null>(null);
  /** Why the last click did nothing. */
  readonly note = signal<string | null>(null);
  /** A facing chosen in place of the guess, for the square under the pointer. */
  private readonly facing = signal<Facing | null>(null);
  /** Whether the pointer has moved since this position came up or the piece was picked. */
  private readonly aiming = signal(false);
  /** The last shot or attack that the mouse rested on. It stays on offer while the mouse goes to its button. */
  private readonly kept = signal<Plan | null>(null);
  private queried: string | null = null;
  readonly battles: Battles["battles"];

  readonly reach = computed(() => {
    const piece = this.selected.value;
    return piece && !this.showsField(piece) ? ask<Reach>(this.table.game, `reach ${piece.square}`) : null;
  });

  readonly field = computed(() => {
    const piece = this.selected.value;
    return piece && this.showsField(piece) ? this.fieldOf(piece) : null;
  });

  readonly fronts = computed(() => {
    const side = this.view.phase === "move" ? this.reach.value?.piece.side : undefined;
    return side ? ask<Fronts>(this.table.game, `fronts ${side}`) : null;
  });

  /** What a click at the pointer would order. */
  readonly pointed = computed(() => (this.aiming.value ? this.planAt(this.hand.pointer.value) : null));

  /** That, or else the likeliest order, which the panel offers. */
  readonly plan = computed(() => this.pointed.value ?? this.kept.value ?? this.likeliest());

  constructor(
    private readonly table: Table,
    private readonly view: FrontierView,
    readonly hand: Hand,
    /** The player may decide now. */
    readonly live: boolean,
  ) {
    const fighting = live && (view.phase === "move" || view.phase === "battle");
    this.battles = (fighting && ask<Battles>(table.game, "battles")?.battles) || [];
    if (!live) return;
    const early = this.pieceAt(hand.early);
    hand.early = null;
    if (view.phase === "fire") this.selected.value = this.gunWithMark() ?? this.actors[0] ?? null;
    else if (this.moving && early?.canAct) this.selected.value = early;
  }

  get moving(): boolean {
    return this.live && (this.view.phase === "move" || this.view.phase === "deploy");
  }

  get actors(): Piece[] {
    return this.live ? this.view.pieces.filter((piece) => piece.canAct) : [];
  }

  get turning(): Turning | null {
    const piece = this.selected.value ?? this.justMoved;
    if (!piece || !this.moving) return null;
    const here = piece === this.justMoved ? this.hand.moved?.destination : this.destination(piece.square);
    const choices = here?.facings.filter((choice) => choice.facing !== piece.facing) ?? [];
    return choices.length > 0 ? { piece, choices } : null;
  }

  /** What Enter would order: the panel's offer only if the cursor has not been taken somewhere else. */
  get entered(): Plan | null {
    const square = this.hand.pointer.value;
    const elsewhere = this.aiming.value && square !== null && square !== this.selected.value?.square;
    return elsewhere ? this.pointed.value : this.plan.value;
  }

  pieceAt(square: Square | null): Piece | undefined {
    return this.view.pieces.find((piece) => piece.square === square);
  }

  gunWithMark(): Piece | undefined {
    return this.actors.find((gun) => this.fieldOf(gun)?.best);
  }

  point(square: Square | null): void {
    if (square === this.hand.pointer.value && this.aiming.value) return;
    batch(() => {
      this.hand.pointer.value = square;
      this.facing.value = null;
      this.aiming.value = true;
    });
  }

  rest(): void {
    const plan = this.pointed.value;
    if (plan?.kind === "attack" || (plan?.kind === "fire" && plan.odds.enemyHit > 0)) this.kept.value = plan;
  }

  select(piece: Piece | null): void {
    batch(() => {
      this.kept.value = null;
      this.selected.value = piece;
      this.facing.value = null;
      this.note.value = null;
      this.aiming.value = false;
    });
  }

  /** A click or Enter. A finger has no hover, so its first tap only shows the odds of a fight or a shot. */
  choose(square: Square, touch = false): void {
    this.hand.byTouch = touch;
    const shown = this.plan.value?.action;
    const piece = this.pieceAt(square);
    this.point(square);
    const plan = this.pointed.value;
    const anotherGun = plan?.kind === "fire" && piece?.canAct;
    this.note.value = null;
    if (plan && !anotherGun) {
      if (!this.queries(plan) && (!touch || !plan.odds || shown === plan.action)) this.carryOut(plan);
    } else if (this.live && this.view.advance?.to === square) void this.table.act("advance");
    else if (piece && !this.isAimedAt(piece))
      this.select(piece === this.selected.value && this.view.phase !== "fire" ? null : piece);
    else this.refuse(square);
  }

  /** The end of a drag of the selected piece. */
  drop(square: Square | null, touch: boolean): void {
    this.hand.byTouch = touch;
    this.point(square);
    const plan = this.pointed.value;
    if (plan && !(touch && plan.odds) && !this.queries(plan)) this.carryOut(plan);
    else if (!plan && square && square !== this.selected.value?.square) this.refuse(square);
  }

  carryOut(plan: Plan): void {
    this.hand.moved =
      plan.kind === "move" ? { step: this.view.step + 1, destination: plan.destination } : null;
    void this.table.act(plan.action);
  }

  /** Gives the planned move, or the piece on offer, this facing. */
  async face(facing: Facing): Promise<void> {
    const turning = this.turning;
    const choice = turning?.choices.find((each) => each.facing === facing);
    if (!turning || !choice) return;
    if (turning.piece === this.justMoved) {
      if (await this.table.undo()) await this.table.act(choice.action);
      return;
    }
    const plan =
      this.reach.value && planMove(this.table.game, this.reach.value, turning.piece.square, facing);
    if (plan) this.carryOut(plan);
  }

  /** Sets the facing of the move that is being pointed at, without making it. */
  aimFacing(square: Square, facing: Facing): void {
    batch(() => {
      this.point(square);
      this.facing.value = facing;
    });
  }

  destination(square: Square | null): Destination | undefined {
    return this.reach.value?.now
      ? this.reach.value.destinations.find((each) => each.square === square)
      : undefined;
  }

  private get justMoved(): Piece | undefined {
    const { moved } = this.hand;
    const line = this.table.steps.value[this.view.step - 1]?.line;
    const stands =
      moved?.step === this.view.step && moved.destination.facings.some(({ action }) => action === line);
    return stands && this.table.undoer ? this.pieceAt(moved.destination.square) : undefined;
  }

  /** The keys have brought a piece in hand to this enemy, so the player means to go for it, not to study it. */
  private isAimedAt(piece: Piece): boolean {
    const held = this.selected.value;
    return this.hand.byKeys.value && !!held?.canAct && held.side !== piece.side;
  }

  /** A gun shows its field, unless the player is about to move it. */
  private showsField(piece: Piece): boolean {
    return piece.range > 0 && !(this.moving && piece.canAct);
  }

  private fieldOf(gun: Piece): Field | null {
    return ask<Field>(this.table.game, `field ${gun.square}`);
  }

  private planAt(square: Square | null): Plan | null {
    if (!this.live || !square) return null;
    const [reach, field] = [this.reach.value, this.field.value];
    if (this.view.phase === "battle") return planAttack(this.battles, square);
    if (field?.now) return planFire(this.table.game, field, square);
    return reach?.now ? planMove(this.table.game, reach, square, this.facing.value) : null;
  }

  /** A hint's or a lesson's order comes before the engine's best mark and the first battle. */
  private likeliest(): Plan | null {
    const suggested = ({ action }: { action: string }) => action === this.table.suggestion.value;
    const battle = this.view.phase === "battle" && (this.battles.find(suggested) ?? this.battles[0]);
    if (battle) return planAttack(this.battles, battle.odds.attacker.square);
    const field = this.field.value;
    if (!this.live || !field?.now) return null;
    return planFire(this.table.game, field, field.squares.find(suggested)?.square ?? field.best);
  }

  /** A shot cannot be undone, so one that is likelier to hit a friend must be ordered twice. */
  private queries(plan: Plan): boolean {
    if (plan.kind !== "fire" || plan.odds.friendHit <= plan.odds.enemyHit || this.queried === plan.action)
      return false;
    this.queried = plan.action;
    this.note.value = `that shot is likelier to hit a friend. Choose ${plan.odds.target} again to fire it`;
    return true;
  }

  private refuse(square: Square): void {
    const piece = this.selected.value;
    if (this.live && piece?.canAct)
      this.note.value = ask<Why>(this.table.game, `why ${piece.square} ${square}`)?.reason ?? null;
    else this.select(null);
  }
}
