/** Windows keeps these for devices, whatever follows the first dot. */
const reserved = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³])(?= *(\.|$))/i;

/** Leaves out what Windows, macOS or Linux forbids in a file's name. */
export const fileNameOf = (title: string): string =>
  [...title.replace(/[\p{Cc}<>:"/\\|?*\s]+/gu, ' ').replace(/^[. ]+/, '')]
    .slice(0, 55)
    .join('')
    .trim()
    .replace(reserved, '$1_') || 'Export';
