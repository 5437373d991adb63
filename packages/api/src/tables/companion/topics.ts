// A table's own id is announced when its log or its names change. These two change far more often.

/** For the facilitator's device: a request is waiting, or a screen offers to speak. */
export const inboxTopic = (tableId: string): string => `${tableId}.inbox`;

/** For phones and screens: the narrator has moved on. */
export const broadcastTopic = (tableId: string): string => `${tableId}.broadcast`;
