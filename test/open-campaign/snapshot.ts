/** What the page is sent of an open campaign. */
export const snapshotOf = (open) => JSON.parse(open.snapshotJson());
