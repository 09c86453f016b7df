import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("experiments", "0003_arm_starts_small_and_resumed_at"),
        ("voices", "0002_preferences"),
    ]

    operations = [
        migrations.AddField(
            model_name="layer",
            name="voice_promotion",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="voices.promotion",
            ),
        ),
    ]
