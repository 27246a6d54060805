// The order that a player is putting together at one position, by mouse, finger or keys.
import { batch, computed, signal } from "@preact/signals";
import { tryAsk } from "../../../engine/actions";
import type { Table } from "../../../table/table";
import type {
  Battles,
  Destination,
  Facing,
  FacingChoice,
  Field,
  FrontierView,
  Fronts,
  HouseChoices,
  Piece,
  Reach,
  Square,
  SquareChoice,
  Targets,
  Why,
} from "../types";
import { bestShot, type Plan, planAttack, planChoice, planFire, planMove, planShot } from "./plans";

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

const NO_CHOICES: HouseChoices = { shooters: [], rallies: [], reveals: [], retreats: [], stand: null };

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
  readonly choices: HouseChoices;

  /** A piece that has only to shoot, rally or retreat shows no reach. */
  readonly reach = computed(() => {
    const piece = this.selected.value;
    const reach =
      piece && !this.showsField(piece) ? tryAsk<Reach>(this.table.game, `reach ${piece.square}`) : null;
    const otherwise = piece?.canAct && (this.view.phase === "move" || this.view.phase === "retreat");
    return otherwise && !reach?.now ? null : reach;
  });

  /** Whom the piece in hand could shoot at from where it stands. */
  readonly targets = computed(() => {
    const piece = this.selected.value;
    const shoots = piece?.shootRange && this.view.phase !== "retreat";
    return shoots ? tryAsk<Targets>(this.table.game, `targets ${piece.square}`) : null;
  });

  /** The same from the end of the move that is pointed at, or else from where it stands. */
  readonly prospects = computed(() => {
    const plan = this.pointed.value;
    if (plan?.kind !== "move" || !plan.piece.shootRange || this.view.phase !== "move")
      return this.targets.value;
    return tryAsk<Targets>(
      this.table.game,
      `targets ${plan.piece.square} ${plan.destination.square} ${plan.facing}`,
    );
  });

  readonly field = computed(() => {
    const piece = this.selected.value;
    return piece && this.showsField(piece) ? this.fieldOf(piece) : null;
  });

  readonly fronts = computed(() => {
    const side = this.view.phase === "move" ? this.reach.value?.piece.side : undefined;
    return side ? tryAsk<Fronts>(this.table.game, `fronts ${side}`) : null;
  });

  /** What a click at the pointer would order. */
  readonly pointed = computed(() => (this.aiming.value ? this.planAt(this.hand.pointer.value) : null));

  /** That, or else the likeliest order, which the panel offers. */
  readonly plan = computed(() => this.pointed.value ?? this.kept.value ?? this.likeliest());

  constructor(
    private readonly table: Table,
    readonly view: FrontierView,
    readonly hand: Hand,
    /** The player may decide now. */
    readonly live: boolean,
  ) {
    const fighting = live && (view.phase === "move" || view.phase === "battle");
    this.battles = (fighting && tryAsk<Battles>(table.game, "battles")?.battles) || [];
    this.choices = (live && tryAsk<HouseChoices>(table.game, "choices")) || NO_CHOICES;
    if (!live) return;
    const early = this.pieceAt(hand.early);
    hand.early = null;
    if (view.phase === "fire") this.selected.value = this.gunWithMark() ?? this.actors[0] ?? null;
    else if (view.retreat) this.selected.value = this.pieceAt(view.retreat.from) ?? null;
    else if (this.moving && early?.canAct) this.selected.value = early;
    // A piece that has moved stays in hand for its shot.
    else if (this.justMoved?.canAct && !this.justMoved.blind) this.selected.value = this.justMoved;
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

  /** Why the piece in hand, which may shoot, cannot shoot at the enemy on this square. */
  whyNoShot(square: Square | null): string | undefined {
    const targets = this.targets.value;
    return targets?.now ? targets.barred.find((each) => each.square === square)?.reason : undefined;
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
    if (
      plan?.kind === "attack" ||
      plan?.kind === "shoot" ||
      (plan?.kind === "fire" && plan.odds.enemyHit > 0)
    )
      this.kept.value = plan;
  }

  select(piece: Piece | null): void {
    batch(() => {
      this.kept.value = null;
      // A retreat must be made before anything else, so its piece stays in hand.
      if (!this.live || !this.view.retreat) this.selected.value = piece;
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
    else if (piece && !this.isAimedAt(piece) && !(this.live && this.view.retreat))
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

  /** The piece in hand can shoot, or the keys have brought it here: the player means to go for this enemy, not to study it. */
  private isAimedAt(piece: Piece): boolean {
    const held = this.selected.value;
    const meant = this.hand.byKeys.value || this.targets.value?.now;
    return !!meant && !!held?.canAct && held.side !== piece.side;
  }

  /** A gun shows its field, unless the player is about to move it. */
  private showsField(piece: Piece): boolean {
    return piece.range > 0 && !piece.shootRange && !((this.moving || this.view.retreat) && piece.canAct);
  }

  private fieldOf(gun: Piece): Field | null {
    return tryAsk<Field>(this.table.game, `field ${gun.square}`);
  }

  private planAt(square: Square | null): Plan | null {
    if (!this.live || !square) return null;
    const [reach, field] = [this.reach.value, this.field.value];
    if (this.view.phase === "battle") return planAttack(this.battles, square);
    if (field?.now) return planFire(this.table.game, field, square);
    if (this.view.retreat) return this.retreat((choice) => choice.square === square);
    const shot = planShot(this.targets.value, square);
    if (shot) return shot;
    return reach?.now ? planMove(this.table.game, reach, square, this.facing.value) : null;
  }

  private retreat(wanted: (choice: SquareChoice) => boolean): Plan | null {
    const piece = this.selected.value;
    return piece && planChoice("retreat", piece, this.choices.retreats.find(wanted));
  }

  /** A hint's or a lesson's order comes before the engine's best mark and the first battle. */
  private likeliest(): Plan | null {
    const suggested = ({ action }: { action: string }) => action === this.table.suggestion.value;
    const battle = this.view.phase === "battle" && (this.battles.find(suggested) ?? this.battles[0]);
    if (battle) return planAttack(this.battles, battle.odds.attacker.square);
    const [piece, field, targets] = [this.selected.value, this.field.value, this.targets.value];
    if (!this.live || !piece) return null;
    if (this.view.retreat) return this.retreat(suggested) ?? this.retreat(() => true);
    if (piece.pinned)
      return planChoice(
        "rally",
        piece,
        this.choices.rallies.find(({ square }) => square === piece.square),
      );
    if (targets)
      return planShot(
        targets,
        (targets.targets.find(suggested) ?? bestShot(targets.targets))?.odds.defender.square,
      );
    if (!field?.now) return null;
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
      this.note.value =
        this.whyNoShot(square) ??
        tryAsk<Why>(this.table.game, `why ${piece.square} ${square}`)?.reason ??
        null;
    else this.select(null);
  }
}
