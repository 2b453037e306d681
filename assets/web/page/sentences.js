// @ts-check
// What the page must be able to say when the game, which has all other texts, cannot run.

/** @typedef {{noWebAssembly: string, failed: string, play: string}} Sentences */

/** @type {Record<string, Sentences>} */
const languages = {
  en: {
    noWebAssembly: 'This game needs WebAssembly. Turn it on, or use a newer browser.',
    failed: 'The game could not run. Check the connection, and load the page again.',
    play: 'Play Minesweeper',
  },
  zh: {
    noWebAssembly: '本游戏需要 WebAssembly。请将其启用，或使用较新的浏览器。',
    failed: '游戏无法运行。请检查网络连接，然后重新加载页面。',
    play: '开始扫雷',
  },
  zh_TW: {
    noWebAssembly: '本遊戲需要 WebAssembly。請將其啟用，或使用較新的瀏覽器。',
    failed: '遊戲無法執行。請檢查網路連線，然後重新載入頁面。',
    play: '開始踩地雷',
  },
  ja: {
    noWebAssembly: 'このゲームには WebAssembly が必要です。有効にするか、新しいブラウザーをお使いください。',
    failed: 'ゲームを実行できませんでした。接続を確認して、ページを再読み込みしてください。',
    play: 'マインスイーパーで遊ぶ',
  },
  de: {
    noWebAssembly: 'Dieses Spiel braucht WebAssembly. Schalte es ein oder nimm einen neueren Browser.',
    failed: 'Das Spiel konnte nicht laufen. Prüfe die Verbindung und lade die Seite neu.',
    play: 'Minesweeper spielen',
  },
  es: {
    noWebAssembly: 'Este juego necesita WebAssembly. Actívalo o usa un navegador más reciente.',
    failed: 'No se pudo ejecutar el juego. Comprueba la conexión y vuelve a cargar la página.',
    play: 'Jugar al Buscaminas',
  },
  ru: {
    noWebAssembly: 'Для игры нужен WebAssembly. Включите его или откройте игру в более новом браузере.',
    failed: 'Не удалось запустить игру. Проверьте соединение и обновите страницу.',
    play: 'Играть в «Сапёра»',
  },
};

/** @param {keyof Sentences} name @returns {string} */
export function sentence(name) {
  const asked = new URLSearchParams(location.search).get('lang') ?? navigator.language;
  const language = /^zh[-_](tw|hk|mo|hant)/i.test(asked) ? 'zh_TW' : asked.slice(0, 2).toLowerCase();
  return (languages[language] ?? languages.en)[name];
}
