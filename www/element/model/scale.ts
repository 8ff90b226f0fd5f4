import type { Round } from "../../../build/full/core.js";

/** A round, and the stretch of the whole timeline, from 0 to 1, that it takes. */
export interface Span extends Round {
  left: number;
  width: number;
}

/** The stretch of the whole timeline that is in view. */
export interface Zoom {
  left: number;
  width: number;
}

export const WHOLE: Zoom = { left: 0, width: 1 };

const FEWEST_STEPS_IN_VIEW = 6;

/** Maps steps to places in the view, from 0 to 1, and back. */
export class Scale implements Zoom {
  readonly spans: Span[];
  readonly left: number;
  readonly width: number;

  /** Widths go by the cube root, with a floor, so that early rounds stay visible beside a huge last one. */
  constructor(rounds: Round[], zoom: Zoom) {
    this.width = zoom.width;
    this.left = Math.max(0, Math.min(zoom.left, 1 - zoom.width));
    const largest = Math.cbrt(rounds.reduce((most, round) => Math.max(most, round.nodes), 1));
    const sizes = rounds.map((round) => Math.max(Math.cbrt(round.nodes) / largest, 0.18));
    const gap = Math.min(0.01, 0.12 / rounds.length);
    const unit = (1 - gap * (rounds.length - 1)) / sizes.reduce((sum, size) => sum + size, 0);
    let left = 0;
    this.spans = rounds.map((round, i) => {
      const span = { ...round, left, width: (sizes[i] ?? 0) * unit };
      left += span.width + gap;
      return span;
    });
  }

  spanOf(step: number): Span | undefined {
    return this.spans.findLast((span) => span.start <= step);
  }

  /** `step` may have a fraction. */
  place(step: number, span = this.spanOf(step)): number {
    const whole = span ? span.left + ((step - span.start) / span.nodes) * span.width : 0;
    return (whole - this.left) / this.width;
  }

  /** The step at a place, kept within its round. */
  stepAt(
    place: number,
    span = this.spans.findLast(({ left }) => left <= this.left + place * this.width) ??
      this.spans[0],
  ): number {
    if (!span) return 0;
    const along = Math.floor(
      ((this.left + place * this.width - span.left) / span.width) * span.nodes,
    );
    return span.start + Math.max(0, Math.min(along, span.nodes - 1));
  }

  /** Keeps what is at `place` where it is. */
  zoomed(factor: number, place: number): Scale {
    const span = this.spanOf(this.stepAt(place));
    const narrowest = span ? (span.width / span.nodes) * FEWEST_STEPS_IN_VIEW : 1;
    const width = Math.min(1, Math.max(this.width / factor, Math.min(narrowest, this.width)));
    return new Scale(this.spans, { left: this.left + place * (this.width - width), width });
  }

  /** By a share of the view. */
  panned(by: number): Scale {
    return new Scale(this.spans, { left: this.left + by * this.width, width: this.width });
  }
}
