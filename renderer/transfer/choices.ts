import type { Choice, PreviewRow } from '@shared/ipc/transfer';

export const whenTicked = ({ suggested, update }: PreviewRow): Choice =>
  suggested !== 'skip' ? suggested : update ? 'update' : 'add';
