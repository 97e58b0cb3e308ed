export const credits = {
  effectAndDuration: 'Effect & Duration is community homebrew by an unnamed author.',
  chart: 'The Injury Chart and Alternate Death are by Vrykerion.',
  levels: 'Injury Levels is by Zhenra-Khal (D&D Wiki).',
};

export const emblemAttribution =
  'The creatures’ emblems are icons by Lorc, Delapouite and the other artists of https://game-icons.net, recoloured, under the Creative Commons Attribution 3.0 licence (https://creativecommons.org/licenses/by/3.0/).';

/** The wording that the licence asks for. */
export const srdAttribution = [
  'This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.',
  'This work includes material from the System Reference Document 5.2 (“SRD 5.2”) by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.',
];
