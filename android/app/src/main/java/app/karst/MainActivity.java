package app.karst;

import android.animation.ValueAnimator;
import android.app.AlertDialog;
import android.content.ActivityNotFoundException;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Intent;
import android.content.res.Configuration;
import android.net.Uri;
import android.os.Bundle;
import android.os.Process;
import android.view.HapticFeedbackConstants;
import android.view.KeyEvent;
import android.view.View;
import android.view.WindowManager;
import android.view.accessibility.AccessibilityManager;
import androidx.activity.EdgeToEdge;
import androidx.activity.OnBackPressedCallback;
import androidx.activity.result.ActivityResultLauncher;
import androidx.activity.result.contract.ActivityResultContracts.CreateDocument;
import androidx.activity.result.contract.ActivityResultContracts.OpenDocument;
import com.google.androidgamesdk.GameActivity;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;

/**
 * The only activity. The game's thread calls the public methods by name, from
 * src/platform/host/android.rs.
 */
public final class MainActivity extends GameActivity {
  private final Documents documents = new Documents(this);
  private final ActivityResultLauncher<String[]> importer =
      registerForActivityResult(new OpenDocument(), file -> readFrom(file, Inbox::progress));
  private final ActivityResultLauncher<String[]> opener =
      registerForActivityResult(new OpenDocument(), file -> readFrom(file, Inbox::puzzle));
  private final ActivityResultLauncher<String> exporter =
      registerForActivityResult(
          new CreateDocument("application/octet-stream"), file -> writeTo(file, R.string.exported));
  private final ActivityResultLauncher<String> sheetSaver =
      registerForActivityResult(
          new CreateDocument("application/pdf"), file -> writeTo(file, R.string.sheet_saved));

  /** What to write once the player has said where. */
  private byte[] pendingExport;

  @Override
  protected void onCreate(Bundle state) {
    super.onCreate(state);
    EdgeToEdge.enable(this);
    // From Android 16, Back no longer arrives as a key, so it is made into one again.
    getOnBackPressedDispatcher().addCallback(this, new OnBackPressedCallback(true) {
      @Override
      public void handleOnBackPressed() {
        onKeyDown(KeyEvent.KEYCODE_BACK, new KeyEvent(KeyEvent.ACTION_DOWN, KeyEvent.KEYCODE_BACK));
        onKeyUp(KeyEvent.KEYCODE_BACK, new KeyEvent(KeyEvent.ACTION_UP, KeyEvent.KEYCODE_BACK));
      }
    });
    // A restored task still carries the link that began it, which the player has long since left.
    int fromHistory = getIntent().getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY;
    if (state == null && fromHistory == 0) {
      open(getIntent());
    }
  }

  @Override
  protected void onNewIntent(Intent intent) {
    super.onNewIntent(intent);
    open(intent);
  }

  @Override
  public void onConfigurationChanged(Configuration configuration) {
    super.onConfigurationChanged(configuration);
    // Recolours the system bars' icons for a new theme.
    EdgeToEdge.enable(this);
  }

  @Override
  protected void onDestroy() {
    // The superclass would wait for ever for winit, which ignores this event. The game has saved.
    Process.killProcess(Process.myPid());
    super.onDestroy();
  }

  public boolean prefersDark() {
    return getResources().getConfiguration().isNightModeActive();
  }

  public boolean prefersReducedMotion() {
    return !ValueAnimator.areAnimatorsEnabled();
  }

  public boolean hasScreenReader() {
    return getSystemService(AccessibilityManager.class).isTouchExplorationEnabled();
  }

  public View gameView() {
    return mSurfaceView;
  }

  public void buzzTick() {
    buzz(HapticFeedbackConstants.CLOCK_TICK);
  }

  public void buzzPress() {
    buzz(HapticFeedbackConstants.LONG_PRESS);
  }

  public void buzzSuccess() {
    buzz(HapticFeedbackConstants.CONFIRM);
  }

  public void keepAwake() {
    runOnUiThread(() -> getWindow().addFlags(WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON));
  }

  public void allowSleep() {
    runOnUiThread(() -> getWindow().clearFlags(WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON));
  }

  public void leave() {
    runOnUiThread(() -> moveTaskToBack(true));
  }

  /** Says why the game has ended. */
  public void alert(String sentence) {
    runOnUiThread(() -> new AlertDialog.Builder(this)
        .setMessage(sentence)
        .setPositiveButton(android.R.string.ok, null)
        .setOnDismissListener(dialog -> finish())
        .show());
  }

  public void copyLink(String link) {
    runOnUiThread(() -> {
      getSystemService(ClipboardManager.class).setPrimaryClip(ClipData.newPlainText(null, link));
      Inbox.notice(getString(R.string.link_copied));
    });
  }

  public void share(String line) {
    Intent send = new Intent(Intent.ACTION_SEND).setType("text/plain");
    send.putExtra(Intent.EXTRA_TEXT, line);
    runOnUiThread(() -> startActivity(Intent.createChooser(send, null)));
  }

  public void paste() {
    runOnUiThread(() -> {
      ClipData clip = getSystemService(ClipboardManager.class).getPrimaryClip();
      if (clip == null || clip.getItemCount() == 0) {
        Inbox.notice(getString(R.string.clipboard_empty));
      } else {
        openText(clip.getItemAt(0).coerceToText(this));
      }
    });
  }

  public void exportFile(String name, byte[] bytes) {
    save(exporter, name, bytes);
  }

  public void saveSheet(String name, byte[] bytes) {
    save(sheetSaver, name, bytes);
  }

  public void importFile() {
    pick(() -> importer.launch(new String[] {"*/*"}));
  }

  public void openPuzzle() {
    pick(() -> opener.launch(new String[] {"*/*"}));
  }

  public void askForCredits(String title, String author) {
    runOnUiThread(() -> CreditsForm.show(this, title, author));
  }

  private void save(ActivityResultLauncher<String> saver, String name, byte[] bytes) {
    pick(() -> {
      pendingExport = bytes;
      saver.launch(name);
    });
  }

  private void buzz(int kind) {
    runOnUiThread(() -> getWindow().getDecorView().performHapticFeedback(kind));
  }

  private void pick(Runnable launch) {
    runOnUiThread(() -> {
      try {
        launch.run();
      } catch (ActivityNotFoundException error) {
        Inbox.notice(getString(R.string.no_picker));
      }
    });
  }

  private void readFrom(Uri document, Consumer<byte[]> receiver) {
    if (document != null) {
      documents.read(document, receiver);
    }
  }

  private void writeTo(Uri document, int success) {
    if (document != null && pendingExport != null) {
      documents.write(document, pendingExport, success);
    } else if (document != null) {
      // The system ended the process while the picker was open.
      Inbox.notice(getString(R.string.unwritable));
    }
    pendingExport = null;
  }

  private void open(Intent intent) {
    CharSequence text = intent.getCharSequenceExtra(Intent.EXTRA_TEXT);
    Uri file = intent.getParcelableExtra(Intent.EXTRA_STREAM);
    if (Intent.ACTION_VIEW.equals(intent.getAction()) && intent.getData() != null) {
      openText(intent.getDataString());
    } else if (text != null) {
      openText(text);
    } else if (file != null) {
      documents.read(file, Inbox::puzzle);
    }
  }

  private static void openText(CharSequence text) {
    Inbox.puzzle(text.toString().getBytes(StandardCharsets.UTF_8));
  }
}
