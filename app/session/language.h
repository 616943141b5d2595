#pragma once

#include <QStringList>

namespace sk
{

struct Language {
    QString code;
    QString name; ///< in that language
};

QList<Language> languages();

/// Loads our own words and Qt's, and sets the locale for numbers and dates. An empty code follows the system.
void useLanguage(const QString& code);
/// As --language, or else the setting, says. With --json it is English whatever they say, and the C locale.
void useLanguageFor(const QStringList& arguments);

} // namespace sk
