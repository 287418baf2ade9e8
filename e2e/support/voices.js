/** @import { Page } from "@playwright/test" */

/**
 * Gives the page these voices in place of the machine's, from its next load.
 * @param {Page} page
 * @param {Record<string, string>} voices The language tag of each name.
 * @returns {Promise<string[]>} Grows by "voice: text" with each thing that is read aloud.
 */
export async function installVoices(page, voices) {
  /** @type {string[]} */
  const said = [];
  await page.exposeFunction("recordSpeech", (/** @type {string} */ line) => said.push(line));
  await page.addInitScript((voices) => {
    const scope = /** @type {any} */ (globalThis);
    // The real utterance refuses a voice that the browser did not make.
    scope.SpeechSynthesisUtterance = function (/** @type {string} */ text) {
      return { text };
    };
    speechSynthesis.getVoices = () =>
      Object.entries(voices).map(([name, lang]) => ({
        name,
        lang,
        voiceURI: name,
        localService: true,
        default: false,
      }));
    speechSynthesis.speak = ({ voice, text }) => scope.recordSpeech(`${voice?.name}: ${text}`);
  }, voices);
  return said;
}
