export { balancePage, comparisonPage, htmlFile, reportPage } from './present/page';
export { reportStyles } from './present/styles';
