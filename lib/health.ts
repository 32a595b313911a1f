export { databaseAnswers as isHealthy } from '@/lib/db'
