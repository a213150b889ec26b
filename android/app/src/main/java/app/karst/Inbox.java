package app.karst;

/** Hands events to the game, from any thread, even before it has started. */
final class Inbox {
  static {
    System.loadLibrary("karst");
  }

  private Inbox() {}

  static native void puzzle(byte[] bytes);

  static native void progress(byte[] bytes);

  static native void notice(String sentence);

  static native void credits(String title, String author);

  static native void noCredits();
}
