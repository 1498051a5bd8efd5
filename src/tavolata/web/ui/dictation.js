import { useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { IconButton } from "./controls.js";

const MICROPHONE = "M9 5a3 3 0 0 1 6 0v6a3 3 0 0 1-6 0zM5 11a7 7 0 0 0 14 0M12 18v4";

/**
 * A microphone, where the browser offers one. What it has yet to hear is dropped when it goes, so give it a new `key`
 * whenever its field is cleared.
 * @param {{label: string, tag: string, class: string, onText: (text: string) => void, onFault: () => void}} props
 */
export function Dictation(props) {
  const browser = /** @type {Record<string, any>} */ (window);
  const Recognition = isSecureContext && (browser.SpeechRecognition ?? browser.webkitSpeechRecognition);
  const [isListening, setListening] = useState(false);
  const ear = useRef(/** @type {any} */ (null));
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => () => ear.current && Object.assign(ear.current, { onresult: null, onerror: null }).abort(), []);
  if (!Recognition) return null;

  function toggle() {
    if (ear.current) return ear.current.stop();
    ear.current = Object.assign(new Recognition(), {
      lang: props.tag,
      interimResults: true,
      onresult(/** @type {{results: SpeechRecognitionResultList}} */ { results }) {
        latest.current.onText(results[0][0].transcript.trim().replace(/\.$/, ""));
      },
      onerror: () => latest.current.onFault(),
      onend() {
        ear.current = null;
        setListening(false);
      },
    });
    setListening(true);
    ear.current.start();
  }
  return h(IconButton, {
    class: props.class,
    label: props.label,
    icon: MICROPHONE,
    "aria-pressed": isListening,
    onPress: toggle,
  });
}
