#include "app/storage/keychain.h"

#include "app/base/tr.h"

#include <qt6keychain/keychain.h>

namespace sk::keychain
{

namespace
{

const QString service = QStringLiteral("Storekeeper");

/// A job cannot be stopped, so it deletes itself whether or not anyone still listens.
Task<Result<QString>> run(QKeychain::Job* job, Connection connection)
{
    job->setKey(connection.id + '@' + (connection.baseUrl.isEmpty() ? "roblox" : connection.baseUrl));
    job->setInsecureFallback(false);
    Completion<Result<QString>> done;
    const QObject listener;
    QObject::connect(job, &QKeychain::Job::finished, &listener, [job, &done] {
        auto* reading = qobject_cast<QKeychain::ReadPasswordJob*>(job);
        if (job->error() == QKeychain::NoError || job->error() == QKeychain::EntryNotFound)
            done.complete(reading ? reading->textData() : QString());
        else
            done.complete(fail(Fault::File,
                               Tr::tr("The system's keychain is not available (%1).").arg(job->errorString())));
    });
    job->start();
    co_return co_await done;
}

} // namespace

Task<Result<ApiKey>> read(Connection connection)
{
    auto* job = new QKeychain::ReadPasswordJob(service);
    const auto text = co_await run(job, connection);
    if (text && text->isEmpty())
        co_return fail(Fault::BadKey, Tr::tr("The keychain holds no API key for “%1”.").arg(connection.name));
    co_return text.and_then(ApiKey::parse);
}

Task<Result<>> write(Connection connection, ApiKey key)
{
    auto* job = new QKeychain::WritePasswordJob(service);
    job->setTextData(QString::fromLatin1(key.reveal()));
    const auto written = co_await run(job, connection);
    co_return written.map([](const QString&) {});
}

Task<Result<>> remove(Connection connection)
{
    auto* job = new QKeychain::DeletePasswordJob(service);
    const auto removed = co_await run(job, connection);
    co_return removed.map([](const QString&) {});
}

} // namespace sk::keychain
