#include "app/session/language.h"

#include "app/session/options.h"
#include "app/storage/settings.h"

#include <QCoreApplication>
#include <QFile>
#include <QLibraryInfo>
#include <QTranslator>

namespace sk
{

namespace
{

QString systemLanguage()
{
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        for (const Language& language : languages()) {
            if (QLocale(wanted).language() == QLocale(language.code).language())
                return language.code;
        }
    }
    return "en";
}

void install(const QString& catalogue, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(catalogue, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QList<Language> languages()
{
    return {{"en", "English"}, {"fr", "Français"}, {"it", "Italiano"}};
}

void useLanguage(const QString& code)
{
    const QString language = code.isEmpty() ? systemLanguage() : code;
    const bool keepsLocale = code.isEmpty() || QLocale::system().language() == QLocale(code).language();
    QLocale::setDefault(keepsLocale ? QLocale::system() : QLocale(code));
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    if (language != "en")
        install("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("storekeeper_" + language, ":/i18n"); // English needs a catalogue too, for its plurals
}

void useLanguageFor(const QStringList& arguments)
{
    // Help and errors of usage are worded before the options are read in earnest, so this looks ahead.
    QCommandLineParser parser;
    parser.addOptions(Options::definitions() << QCommandLineOption("json"));
    parser.parse(arguments);
    if (parser.isSet("json")) {
        useLanguage("en");
        QLocale::setDefault(QLocale::c());
        return;
    }
    QString code = parser.value("language");
    if (const QString folder = dataDirIn(parser); code.isEmpty() && QFile::exists(Settings::pathIn(folder))) {
        if (const auto settings = Settings::open(folder))
            code = QString::fromLatin1((*settings)->preference("language"));
    }
    useLanguage(std::ranges::count(languages(), code, &Language::code) > 0 ? code : QString());
}

} // namespace sk
