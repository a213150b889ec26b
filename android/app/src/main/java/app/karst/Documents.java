package app.karst;

import android.content.Context;
import android.net.Uri;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.Consumer;

/** Reads and writes other apps' documents, each on its own thread, as they may be in the cloud. */
final class Documents {
  /** The limit on exported progress, the largest file that the game reads. */
  private static final int MAX_BYTES = 128 << 20;

  private final Context context;

  Documents(Context context) {
    this.context = context;
  }

  void read(Uri document, Consumer<byte[]> receiver) {
    new Thread(() -> readNow(document, receiver)).start();
  }

  /** Says the string resource {@code success} once it is done. */
  void write(Uri document, byte[] bytes, int success) {
    new Thread(() -> writeNow(document, bytes, success)).start();
  }

  private void readNow(Uri document, Consumer<byte[]> receiver) {
    try (InputStream input = context.getContentResolver().openInputStream(document)) {
      ByteArrayOutputStream bytes =
          new ByteArrayOutputStream(Math.min(input.available(), MAX_BYTES));
      byte[] buffer = new byte[1 << 16];
      for (int count = input.read(buffer); count >= 0; count = input.read(buffer)) {
        if (bytes.size() + count > MAX_BYTES) {
          Inbox.notice(context.getString(R.string.too_large));
          return;
        }
        bytes.write(buffer, 0, count);
      }
      receiver.accept(bytes.toByteArray());
    } catch (IOException | RuntimeException error) {
      Inbox.notice(context.getString(R.string.unreadable));
    } catch (OutOfMemoryError error) {
      Inbox.notice(context.getString(R.string.no_memory));
    }
  }

  private void writeNow(Uri document, byte[] bytes, int success) {
    try (OutputStream output = context.getContentResolver().openOutputStream(document, "wt")) {
      output.write(bytes);
    } catch (IOException | RuntimeException error) {
      Inbox.notice(context.getString(R.string.unwritable));
      return;
    }
    Inbox.notice(context.getString(success));
  }
}
