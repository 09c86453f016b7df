from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_erasure")]

    operations = [
        migrations.AddField(
            model_name="user",
            name="session_epoch",
            field=models.PositiveIntegerField(db_default=0, default=0, editable=False),
        ),
        migrations.AlterField(
            model_name="installation",
            name="signup_open",
            field=models.BooleanField(
                default=True,
                help_text="When this is off, admins add people, and patients can still invite a clinician or carer.",
                verbose_name="anyone may sign up",
            ),
        ),
    ]
