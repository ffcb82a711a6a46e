/** A failure that the person who started the table can put right, so it is shown without a stack. */
export class Problem extends Error {}
