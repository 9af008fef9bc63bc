// What the server sends, and what the page's parts ask of each other. `docs/live.md` has the protocol.

/**
 * Sent once for each connection, in the player's language.
 * @typedef {object} Words
 * @property {string} language
 * @property {Record<string, string>} buttons Labels, by the action that they send.
 * @property {Record<string, string>} texts
 * @property {string[]} [rules] Paragraphs.
 * @property {string[]} spaces Row by row.
 * @property {Record<string, string>} pieces Names, by codes such as `large-red` and `red`.
 * @property {[string, string][]} [ways] Twin Win's arrows.
 * @property {Record<string, {name: string, stack: string[]}>} [goals]
 * @property {Record<string, string>} [letters] The colour that each letter of a card stands for.
 * @property {Record<string, string>} [cards] A card in words, by its side.
 */

/** @typedef {Record<string, string[]>} Stacks Each space's pieces, from the bottom up. */

/**
 * All that one person sees of a table. In `status`, `news` and `aside`, `<@0>` stands for a seat's name.
 * @typedef {object} Frame
 * @property {string} table
 * @property {"twinwin" | "triovision"} game
 * @property {string} title
 * @property {"lobby" | "playing" | "ended"} phase
 * @property {number} stamp An action names it, so that the server can tell an outdated one.
 * @property {number} [me] A watcher has no seat.
 * @property {Record<string, string>} names By seat.
 * @property {number[]} live The seats that are playing live.
 * @property {{seat: number, standing: string, score?: number}[]} seats
 * @property {string} status
 * @property {string} news
 * @property {string} [aside]
 * @property {string} [offer] It waits for this person's answer, whose button is in `menu`.
 * @property {boolean} [watching] This person has no seat and no invitation.
 * @property {{seconds: number, ends?: number, since?: number}} [clock] Once it runs, a countdown has `ends` and
 *   a stopwatch `since`, by the server's clock.
 * @property {{heading: string, rows: {name: string, result: string, own: boolean}[]}} [ranking] A daily's.
 * @property {boolean} [urgent] The table is waiting for this person.
 * @property {boolean} [rematch] It is a rematch's lobby.
 * @property {string[]} [buttons]
 * @property {string[]} [menu]
 * @property {string[]} [legal] The actions that may be sent, besides moves and cards.
 * @property {string} [chosen] The button that is shown as pressed.
 * @property {string} [question] Asked before resigning.
 * @property {Stacks} [board]
 * @property {[string, string][]} [moves] Sources and their targets, both separated by spaces.
 * @property {boolean} [moving] If not, `moves` must wait for a card.
 * @property {Record<string, string>} [marks] `lit`, `missed` or `hinted`, by space.
 * @property {Record<string, string>} [captions] By space.
 * @property {[string, string][]} [arrows] The latest moves.
 * @property {boolean} [missed] They were tried in vain.
 * @property {Record<string, string[]>} [goals] By seat.
 * @property {string[]} [built] The goals that stand on the board.
 * @property {Record<string, string>} [cards] By number: three colours, the side, and any owner.
 * @property {number} [places] For cards on the table. Dashing has none.
 * @property {number} [marked]
 * @property {number[]} [usable] The cards that may be sent, with `verb`.
 * @property {string} [verb]
 */

/**
 * @typedef {object} Message
 * @property {Words} [words]
 * @property {object} [frame] A JSON Merge Patch to the frame before it.
 * @property {number} [now]
 * @property {string} [done] The id of the action that this answers.
 * @property {string} [refused]
 * @property {string} [confirmed] What an action did that the frame does not show.
 * @property {number} [ping]
 * @property {string} [bye] Why there is no use in coming back.
 */

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{x: number, y: number, scale: number, squat?: boolean}} Spot Where and how a piece is drawn. */

/**
 * A board in its own units.
 * @typedef {object} Plan
 * @property {number} width
 * @property {number} height
 * @property {Record<string, Box>} boxes By space.
 * @property {(space: string, level: number) => Spot} spot
 * @property {SVGElement[]} lines Arrows and labels, which lie over the spaces and under the pieces.
 */

/**
 * How one game looks.
 * @typedef {object} Look
 * @property {(frame: Frame, words: Words, tallness: number) => Plan} plan For a room of that shape.
 * @property {(code: string, squat?: boolean) => SVGElement} piece
 * @property {(frame: Frame, words: Words) => Element[]} holdings The goals, or the cards.
 * @property {(frame: Frame, words: Words) => string[]} describeCards
 */

export {};
