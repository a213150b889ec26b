package app.karst;

import android.app.AlertDialog;
import android.content.Context;
import android.text.InputType;
import android.widget.EditText;
import android.widget.LinearLayout;

/** Asks for a puzzle's title and author, since winit drops what a soft keyboard types. */
final class CreditsForm {
  private static final int MARGIN_DP = 20;

  private CreditsForm() {}

  static void show(Context context, String title, String author) {
    LinearLayout fields = new LinearLayout(context);
    fields.setOrientation(LinearLayout.VERTICAL);
    int margin = Math.round(MARGIN_DP * context.getResources().getDisplayMetrics().density);
    fields.setPadding(margin, 0, margin, 0);
    EditText titleField = addField(fields, R.string.credits_title, title);
    EditText authorField = addField(fields, R.string.credits_author, author);
    new AlertDialog.Builder(context)
        .setTitle(R.string.credits_heading)
        .setView(fields)
        .setPositiveButton(R.string.credits_save, (dialog, button) ->
            Inbox.credits(titleField.getText().toString(), authorField.getText().toString()))
        .setNegativeButton(android.R.string.cancel, (dialog, button) -> dialog.cancel())
        .setOnCancelListener(dialog -> Inbox.noCredits())
        .show();
  }

  private static EditText addField(LinearLayout fields, int hint, String text) {
    EditText field = new EditText(fields.getContext());
    field.setInputType(InputType.TYPE_CLASS_TEXT | InputType.TYPE_TEXT_FLAG_CAP_SENTENCES);
    field.setHint(hint);
    field.setText(text);
    fields.addView(field);
    return field;
  }
}
